name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The program needs the glibc that it was built on, or a newer one.
    container: debian:12
    steps:
      - name: Install Python and the tools
        run: |
          apt-get update
          apt-get install -y --no-install-recommends at-spi2-core ca-certificates dbus-daemon git npm \
            openbox python3 python3-pyatspi python3-venv x11-xkb-utils xdotool xkb-data xvfb xz-utils
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory '*'
      - run: python3 run.py lint
      - run: bash build_spec/page/check.sh
      - run: python3 run.py test
      - run: python3 run.py build
      - run: .venv/bin/python -m build_spec.checks.keyboards
      - run: .venv/bin/python -m build_spec.checks.archive
      - run: .venv/bin/python -m build_spec.checks.wheel
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            dist/*.tar.xz
            dist/*.deb
          if-no-files-found: error

  # The other jobs use 3.11, the oldest that the game runs on.
  newest-python:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
          check-latest: true
      # As root, run.py installs Qt's libraries without asking.
      - run: sudo --preserve-env=LD_LIBRARY_PATH "$(command -v python)" run.py test

  windows:
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: choco install nsis --yes --no-progress
      - run: python run.py test
      - name: Prepare the signing tool
        if: github.ref_type == 'tag'
        shell: pwsh
        env:
          SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
        run: |
          $tools = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\10.*\x64"
          $tools[-1].FullName >> $env:GITHUB_PATH
          if ($env:SETUP) { Invoke-Expression $env:SETUP }
      - run: python run.py build
        env:
          WINDOWS_SIGN_COMMAND: ${{ github.ref_type == 'tag' && secrets.WINDOWS_SIGN_COMMAND || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: |
            dist/*.zip
            dist/*-setup.exe
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    env:
      SIGN: ${{ github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE != '' }}
      NOTARISE: ${{ secrets.APPLE_ID != '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python run.py test
      - name: Import the signing certificate
        if: env.SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 21600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain"
          security list-keychains -d user -s "$keychain"
          echo "MACOS_SIGNING_IDENTITY=$IDENTITY" >>"$GITHUB_ENV"
      - name: Store the notary's credentials
        if: env.SIGN == 'true' && env.NOTARISE == 'true'
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          xcrun notarytool store-credentials notary --keychain "$keychain" \
            --apple-id "$APPLE_ID" --password "$PASSWORD" --team-id "$TEAM"
          echo "MACOS_NOTARY_KEYCHAIN=$keychain" >>"$GITHUB_ENV"
      - run: python run.py build
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/*.dmg
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, newest-python, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the downloads and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          # Fails if the tag is not the version that was built.
          ls mastermind-qt-"${GITHUB_REF_NAME#v}"-linux-*
          sha256sum mastermind-qt-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes mastermind-qt-* SHA256SUMS
