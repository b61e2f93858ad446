# Posts the report of forks-audit.yml. This job can write, so it must never check out or run the pull request's code.
name: benchlint comment

on:
  workflow_run:
    workflows: [benchlint]
    types: [completed]

permissions:
  actions: read
  pull-requests: write

jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: benchlint-report
          path: ${{ runner.temp }}/report
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: OWNER/benchlint@v2
        with:
          saved-report: ${{ runner.temp }}/report/benchlint-report.json
