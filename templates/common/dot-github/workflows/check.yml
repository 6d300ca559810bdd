# Lints the game and proves every level on each push, spread over several machines.
#
# Playproof is built from source once for each of its commits, and then cached. Say where it is with two Actions
# variables of this repository: PLAYPROOF_REPOSITORY (owner/name) and, to pin a version, PLAYPROOF_REF.
name: Check
on: [push, pull_request]
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - if: vars.PLAYPROOF_REPOSITORY == ''
        run: echo "::error::Set the Actions variable PLAYPROOF_REPOSITORY to Playproof's owner/name." && exit 1
      - id: source
        uses: actions/checkout@v4
        with:
          repository: ${{ vars.PLAYPROOF_REPOSITORY }}
          ref: ${{ vars.PLAYPROOF_REF }}
      - id: cache
        uses: actions/cache@v4
        with:
          path: target/debug/playproof
          key: playproof-${{ runner.os }}-${{ steps.source.outputs.commit }}
      - if: steps.cache.outputs.cache-hit != 'true'
        run: ./run --version
      - uses: actions/upload-artifact@v4
        with:
          name: playproof
          path: target/debug/playproof
          retention-days: 1

  check:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        # For a bigger game, add shares: 1/3, 2/3 and 3/3, and so on.
        part:
          - --traps --shard 1/2
          - --traps --shard 2/2
          - --campaign
    steps:
      - uses: actions/checkout@v4
        with:
          lfs: true
      - uses: actions/download-artifact@v4
        with:
          name: playproof
          path: ${{ runner.temp }}
      - run: sudo apt-get update && sudo apt-get install -y libasound2-dev && chmod +x "$RUNNER_TEMP/playproof"
      - run: '"$RUNNER_TEMP/playproof" check . ${{ matrix.part }} --budget 30 --out out --junit out/junit.xml'
      # The results, and a replay for each proof, trap and nearest approach.
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: results-${{ strategy.job-index }}
          path: out
