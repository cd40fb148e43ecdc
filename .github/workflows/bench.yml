name: Benchmarks

on:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    # Naming the shell turns on pipefail, so that tee cannot hide a failure.
    shell: bash

jobs:
  bench:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v7
        with:
          # The merge commit and its first parent, the base.
          fetch-depth: 2
          persist-credentials: false
      - name: Install Rust and valgrind
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          sudo apt-get update
          sudo apt-get install --yes valgrind
      - name: Compare with the base
        run: cargo xtask bench --against HEAD^1 | tee --append "$GITHUB_STEP_SUMMARY"
      - name: Measure the ratios
        if: ${{ !cancelled() }}
        run: cargo xtask bench | tee --append "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: criterion-report
          path: target/bench-report
