# Builds the release archive for each system, with the players for `ship --target` in it.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  players:
    runs-on: ubuntu-latest
    # The system whose Clang, WASI libraries and MinGW the players are known to build with.
    container: rust:1.95-bookworm
    env:
      PLAYPROOF_PLAYERS: players
    steps:
      - uses: actions/checkout@v4
      - run: scripts/build-players
      - uses: actions/upload-artifact@v4
        with:
          name: players
          path: players

  program:
    needs: players
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since the program needs a C library no older than its builder's.
          - { name: linux-x86_64, runner: ubuntu-22.04 }
          - { name: windows-x86_64, runner: windows-latest }
          - { name: macos-arm64, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      PLAYPROOF_PLAYERS: players
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: players
          path: players
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package
      - name: Ship a game to each target
        run: |
          target/release/playproof new trial
          for target in web windows; do target/release/playproof ship trial --target $target --out trial-$target; done
      - uses: actions/upload-artifact@v4
        with:
          name: playproof-${{ matrix.name }}
          path: dist
