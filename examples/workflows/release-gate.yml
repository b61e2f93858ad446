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
      - id: previous
        name: Find the tag before, if there is one
        run: |
          if tag=$(git describe --tags --abbrev=0 --match 'v*' HEAD^); then
            echo "source=git:$tag" >> "$GITHUB_OUTPUT"
          fi
      - uses: OWNER/benchlint@v2
        with:
          path: data
          base: ${{ steps.previous.outputs.source }}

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
