# Retrains your methods on the released, the repaired and the shuffled graph, over three seeds.
# Set RELEASE, TRAIN and the list of methods, and add the steps that install your trainer.
name: benchlint reruns

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: benchlint-reruns

defaults:
  run:
    # Named, so that a trainer's failure isn't lost in the pipe to tee.
    shell: bash

env:
  RELEASE: data
  # It trains $METHOD with $SEED on the release in $DATA, prints its log, and writes its test score to the file $SCORE.
  TRAIN: python train.py --data "$DATA" --model "$METHOD" --seed "$SEED" --score-file "$SCORE"

jobs:
  controls:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          lfs: true
      # Add --set for a release with several graphs.
      - uses: OWNER/benchlint@v2
        with:
          command: baseline "$RELEASE" --write-controls "$RUNNER_TEMP/controls"
      - uses: actions/upload-artifact@v6
        with:
          name: controls
          path: ${{ runner.temp }}/controls
          overwrite: true
          retention-days: 7

  train:
    needs: controls
    name: ${{ matrix.method }}, ${{ matrix.control }}, seed ${{ matrix.seed }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        method: [kgat, kgin]
        control: [released, repaired, shuffled]
        # Each seed has a shuffle of its own, and there are three.
        seed: [1, 2, 3]
    env:
      METHOD: ${{ matrix.method }}
      CONTROL: ${{ matrix.control }}
      SEED: ${{ matrix.seed }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: controls
          path: ${{ runner.temp }}/controls
      # Install your trainer here.
      - name: Train
        run: |
          export DATA="$RUNNER_TEMP/controls/$CONTROL" SCORE="$RUNNER_TEMP/score"
          if [ "$CONTROL" = shuffled ]; then DATA="$DATA-$SEED"; fi
          run="$CONTROL/$METHOD-$SEED"
          mkdir -p "$RUNNER_TEMP"/reruns/{logs,scores}/"$CONTROL"
          bash -eo pipefail -c "$TRAIN" 2>&1 | tee "$RUNNER_TEMP/reruns/logs/$run.log"
          score=$(cat "$SCORE")
          echo "$METHOD,$SEED,$score" > "$RUNNER_TEMP/reruns/scores/$run.csv"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: rerun-${{ strategy.job-index }}
          path: ${{ runner.temp }}/reruns
          overwrite: true

  compare:
    needs: [controls, train]
    if: ${{ !cancelled() && needs.controls.result == 'success' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: rerun-*
          merge-multiple: true
      - name: Make a table of scores for each control
        run: |
          shopt -s nullglob
          for control in released repaired shuffled; do
            echo method,seed,score | cat - scores/"$control"/*.csv > "$control.csv"
          done
      - uses: actions/upload-artifact@v6
        with:
          name: scores
          path: '*.csv'
          overwrite: true
      # Add --epoch-cap and --patience for logs that give none.
      - name: Did every run converge?
        uses: OWNER/benchlint@v2
        with:
          command: runs logs
      - name: Does the repair reverse a ranking?
        if: ${{ !cancelled() }}
        uses: OWNER/benchlint@v2
        with:
          command: rankings released.csv repaired.csv
      # A ranking that a shuffle reverses is no fault of the release.
      - name: What does a shuffle cost?
        if: ${{ !cancelled() }}
        continue-on-error: true
        uses: OWNER/benchlint@v2
        with:
          command: rankings repaired.csv shuffled.csv
