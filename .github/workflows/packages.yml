name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    # Each system builds its own, because npm installs koffi's library for that system alone.
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: npm run dist

      - name: Install the deb, and play a round in it with the sandbox on
        if: runner.os == 'Linux'
        env:
          CREASE_CAFE_PROGRAM: /usr/bin/crease-cafe
          CREASE_CAFE_FULL_TESTS: "yes"
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./release/*.deb xvfb openbox xinput
          xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' \
            npx playwright test --config=e2e package.e2e

      - uses: actions/upload-artifact@v6
        with:
          name: crease-cafe-${{ matrix.system }}
          if-no-files-found: error
          compression-level: 0
          path: |
            release/*.AppImage
            release/*.deb
            release/*.tar.gz
            release/*.exe
            release/*.zip
            release/*.dmg
