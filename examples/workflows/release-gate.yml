# Audits a tag, and publishes the folder `data` as a release only if it passes.
name: release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          lfs: true
          fetch-depth: 0
      - uses: OWNER/benchlint@v1
        with:
          path: data
      - name: Compare the IDs with those of the tag before
        run: |
          if previous=$(git describe --tags --abbrev=0 --match 'v*' HEAD^); then
            git lfs fetch origin "$previous"
            npx --yes github:OWNER/benchlint#v1 check data --base "git:$previous:data"
          fi

  publish:
    needs: audit
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          lfs: true
      - run: |
          tar -czf data.tar.gz data
          gh release create "$GITHUB_REF_NAME" data.tar.gz --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
