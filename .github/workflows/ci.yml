name: CI

on:
  push:
    branches: [main]
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - run: npm install-ci-test
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run verify
      - run: npm run demo

  workflows:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: go run github.com/rhysd/actionlint/cmd/actionlint@latest .github/workflows/*.yml examples/workflows/*.yml

  action:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - id: example
        uses: ./
        with:
          path: examples/huggingbench-like
          comment: never
          fail-on: never
      - name: Three graphs of the example are misaligned, unless a pull request left it untouched
        env:
          CHECKS: ${{ steps.example.outputs.checks }}
          FAILED: ${{ steps.example.outputs.failed }}
        run: test "$FAILED" = 3 || { test "$GITHUB_EVENT_NAME" != push && test "$CHECKS" = 0; }
