# The gate for a release in the folder `data` that DVC tracks. Git holds neither version, so both are pulled.
name: benchlint

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      # Name your remote's extra, and give the next step its credentials under `env`.
      - run: pipx install 'dvc[s3]'
      - name: Pull the data, and that of the base
        env:
          BASE: ${{ github.event.merge_group.base_ref || 'HEAD^1' }}
        run: |
          dvc pull
          git worktree add --detach "$RUNNER_TEMP/base" "${BASE/#refs\/heads/origin}"
          cd "$RUNNER_TEMP/base"
          mkdir -p data
          if [ -d .dvc ]; then
            dvc cache dir --local "$GITHUB_WORKSPACE/.dvc/cache"
            dvc pull
          fi
      - uses: OWNER/benchlint@v2
        with:
          path: data
          base: ${{ runner.temp }}/base/data
