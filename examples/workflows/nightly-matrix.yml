# The nightly audit with one job for each version. Use it in place of nightly.yml, not beside it.
name: benchlint nightly

on:
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:

permissions: {}

concurrency: benchlint-nightly

env:
  PUBLISHED: hf://datasets/OWNER/NAME

jobs:
  list:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      listing: ${{ steps.list.outputs.stdout }}
    steps:
      - id: list
        uses: OWNER/benchlint@v2
        with:
          command: versions "$PUBLISHED" --format json
          hf-token: ${{ secrets.HF_TOKEN }}

  audit:
    needs: list
    name: audit ${{ matrix.version.name }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        version: ${{ fromJSON(needs.list.outputs.listing).versions }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: ~/.cache/benchlint
          key: benchlint-${{ matrix.version.revision || matrix.version.name }}
      - uses: OWNER/benchlint@v2
        with:
          command: nightly "$PUBLISHED" --only "$VERSION" --fail-on never --format json --output "$SHARE"
          hf-token: ${{ secrets.HF_TOKEN }}
        env:
          VERSION: ${{ matrix.version.source }}
          SHARE: ${{ runner.temp }}/share-${{ strategy.job-index }}.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: benchlint-share-${{ strategy.job-index }}
          path: ${{ runner.temp }}/share-${{ strategy.job-index }}.json
          overwrite: true
          retention-days: 1

  report:
    needs: audit
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          pattern: benchlint-share-*
          merge-multiple: true
          path: ${{ runner.temp }}/shares
      # Merges the shares, adds what only the tracking issue knows, and keeps that issue.
      - if: ${{ !cancelled() }}
        uses: OWNER/benchlint@v2
        with:
          published: ${{ env.PUBLISHED }}
          saved-report: ${{ runner.temp }}/shares
          hf-token: ${{ secrets.HF_TOKEN }}
