name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # A bundle runs only on systems as new as the one that built it.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v5
      # Git refuses a checkout that belongs to another user.
      - run: chown -R root:root .
      - run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/laststone[-_]*
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python build_scripts/tasks.py test
      - run: python build_scripts/tasks.py build
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/laststone-*
          if-no-files-found: error

  # Also when started by hand, so that it can be tried before a release depends on it.
  qt-source:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build_scripts/tasks.py qt-source
      - uses: actions/upload-artifact@v7
        with:
          name: qt-source
          path: dist/qt-source/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, desktop, qt-source]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: test -f "laststone-${GITHUB_REF_NAME#v}-windows-setup.exe"
      - run: sha256sum -- laststone* *-src-*.tar.xz *.src.rpm > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" laststone* ./*-src-*.tar.xz ./*.src.rpm SHA256SUMS --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
