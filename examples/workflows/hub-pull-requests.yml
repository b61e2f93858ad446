# Answers the pull requests of a dataset on the Hugging Face Hub. The Hub can't start a workflow, so this one polls.
# A file of its own, since GitHub switches off a scheduled workflow after 60 idle days.
name: benchlint on the Hub

on:
  schedule:
    - cron: '7,37 * * * *'
  workflow_dispatch:

permissions: {}

concurrency: benchlint-hub

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      # The comment carries the verdict. With `never`, the job fails only when an audit or a comment is incomplete.
      - uses: OWNER/benchlint@v2
        with:
          command: pulls hf://datasets/OWNER/NAME --comment --fail-on never
          hf-token: ${{ secrets.HF_TOKEN }}
