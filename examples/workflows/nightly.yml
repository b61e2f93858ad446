# A file of its own, since GitHub switches off a scheduled workflow after 60 idle days.
name: benchlint nightly

on:
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:

permissions:
  contents: read
  issues: write

concurrency: benchlint-nightly

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          lfs: true
          fetch-depth: 0
      - id: cache
        uses: actions/cache/restore@v5
        with:
          path: ~/.cache/benchlint
          key: benchlint-
      # Audits every version of `published` in benchlint.yml, or the checkout if that is not set.
      - id: audit
        uses: OWNER/benchlint@v2
        with:
          hf-token: ${{ secrets.HF_TOKEN }}
      - if: ${{ !cancelled() && !endsWith(steps.cache.outputs.cache-matched-key, steps.audit.outputs.digest) }}
        uses: actions/cache/save@v5
        with:
          path: ~/.cache/benchlint
          key: benchlint-${{ steps.audit.outputs.digest }}
