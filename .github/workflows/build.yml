name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Qt's libraries and the system tests' programs
        if: runner.os == 'Linux'
        run: |
          sudo "$(command -v python)" -B -c 'from tools import run
          run.provide_system_libraries(optional_too=True)
          run.provide_test_programs()'
      # With CI set, a test fails for want of the recorded games, which are not in the repository.
      - run: env -u CI python tools/run.py test --all

  # The Linux packages need the glibc that they were built with, so this system is an old one.
  linux:
    runs-on: ubuntu-24.04
    container: python:3.11-slim-bookworm # Debian 12, with a Python built with PGO and LTO.
    timeout-minutes: 40
    steps:
      - name: Install Python and the checks' programs
        run: |
          apt-get update
          apt-get install -y --no-install-recommends \
            ca-certificates git binutils dpkg-dev \
            xvfb xauth xdotool xclip openbox pulseaudio pulseaudio-utils \
            weston desktop-file-utils appstream shared-mime-info
      - uses: actions/checkout@v5
      - name: Build, install and play
        run: python3 tools/run.py test tests/installers/check_linux.py
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, os: windows-2025 }
          - { system: macos, os: macos-15 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - name: Build, install and start
        run: |
          python installers/build.py ${{ matrix.system }}
          python tools/run.py test tests/installers/check_${{ matrix.system }}.py
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, linux, installer]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: The tag must be the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import qtmines; print(qtmines.__version__)')"
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach the installers
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --draft --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
