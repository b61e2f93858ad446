# A file of its own, since GitHub switches off a scheduled workflow after 60 idle days.
name: benchlint baseline

on:
  schedule:
    - cron: '41 2 * * 1'
  workflow_dispatch:

permissions:
  contents: read

concurrency: benchlint-baseline

jobs:
  baseline:
    runs-on: ubuntu-latest
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v5
        with:
          lfs: true
      # Add --controls for a release with a graph. With --against results.csv, the job also fails when a reported
      # method doesn't beat the baseline. The tables are written either way.
      - uses: OWNER/benchlint@v2
        with:
          command: baseline . --format markdown --output "$GITHUB_STEP_SUMMARY"
