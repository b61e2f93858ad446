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
    outputs:
      versions: ${{ steps.list.outputs.versions }}
    steps:
      - id: list
        run: |
          npx --yes github:OWNER/benchlint#v1 versions "$PUBLISHED" --format json --output versions.json
          echo "versions=$(jq --compact-output .versions versions.json)" >> "$GITHUB_OUTPUT"
        env:
          HF_TOKEN: ${{ secrets.HF_TOKEN }}

  audit:
    needs: list
    name: audit ${{ matrix.version.name }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        version: ${{ fromJSON(needs.list.outputs.versions) }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: ~/.cache/benchlint
          key: benchlint-${{ matrix.version.revision || matrix.version.name }}
      - run: >-
          npx --yes github:OWNER/benchlint#v1 nightly "$PUBLISHED" --only "$VERSION"
          --fail-on never --format json --output "$SHARE"
        env:
          VERSION: ${{ matrix.version.source }}
          SHARE: ${{ runner.temp }}/share-${{ strategy.job-index }}.json
          HF_TOKEN: ${{ secrets.HF_TOKEN }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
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
      - uses: actions/download-artifact@v6
        with:
          pattern: benchlint-share-*
          merge-multiple: true
          path: shares
      - run: npx --yes github:OWNER/benchlint#v1 report shares/*.json --fail-on never --format json --output merged.json
      # Also after an incomplete merge. It adds what only the tracking issue knows, and keeps that issue.
      - if: ${{ !cancelled() }}
        uses: OWNER/benchlint@v1
        with:
          published: ${{ env.PUBLISHED }}
          saved-report: merged.json
          hf-token: ${{ secrets.HF_TOKEN }}
