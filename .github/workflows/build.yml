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
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Qt's libraries and the system tests' programs
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends \
            xvfb xdotool xclip openbox pulseaudio pulseaudio-utils
          sudo "$(command -v python)" -B -c \
            'from tools import run; run.provide_system_libraries(optional_too=True)'
      # With CI set, a test fails for want of the recorded games, which are not in the repository.
      - run: env -u CI python tools/run.py test

  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux packages need the glibc that they were built with, so this one is old.
          - { system: linux, os: ubuntu-22.04 }
          - { system: windows, os: windows-2022 }
          - { system: macos, os: macos-15 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build, install and play
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends \
            xvfb xdotool xclip openbox pulseaudio pulseaudio-utils \
            dpkg-dev weston desktop-file-utils appstream shared-mime-info
          sudo env CI=true "$(command -v python)" tools/run.py test tests/installers/check_linux.py
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - name: Build, install and start
        if: matrix.system != 'linux'
        run: |
          python installers/build.py ${{ matrix.system }}
          python tools/run.py test tests/installers/check_${{ matrix.system }}.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, installer]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - name: The tag must be the game's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import qtmines; print(qtmines.__version__)')"
      - uses: actions/download-artifact@v4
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
