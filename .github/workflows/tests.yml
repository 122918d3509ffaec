name: Tests

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.script }} on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, script: test }
          - { system: windows-2025, script: test }
          - { system: macos-15, script: test }
          - { system: ubuntu-24.04, script: "test:full" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: node scripts/install.mjs
      - run: npm run lint
      - run: npm run typecheck

      # A step of its own, because without Electron the desktop tests would be skipped, not failed.
      - name: Download Electron
        run: node --print "require('electron')"

      - name: Install a browser
        run: npx playwright install --with-deps --no-shell chromium

      # Ubuntu 24.04 denies programs the user namespaces that Chromium's sandbox is made of.
      - name: Install the X11 tools, and allow the sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb openbox xinput
          sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0

      # The runner's screen is 1024×768, which is narrower than the game's window.
      - name: Enlarge the screen
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force

      - run: npm run ${{ matrix.script }}

      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: test-results-${{ matrix.system }}-${{ strategy.job-index }}
          path: test-results
          retention-days: 7
