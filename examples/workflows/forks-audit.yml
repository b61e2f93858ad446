# The gate for a repository that takes pull requests from forks. forks-comment.yml posts its report.
name: benchlint

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          lfs: true
      - id: audit
        uses: OWNER/benchlint@v2
        with:
          comment: never
      - if: ${{ !cancelled() && steps.audit.outputs.report }}
        uses: actions/upload-artifact@v6
        with:
          name: benchlint-report
          path: ${{ steps.audit.outputs.report }}
          overwrite: true
          retention-days: 1
