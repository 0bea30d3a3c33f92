name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch: # builds the installers without releasing them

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
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'macOS'
        uses: mamba-org/setup-micromamba@v3
      - name: Fetch an Enchant that has Hunspell
        if: runner.os == 'macOS'
        run: |
          micromamba create --yes --prefix "$RUNNER_TEMP/enchant" --override-channels --channel conda-forge \
            --file packaging/conda-constraints.txt
          echo "PYENCHANT_LIBRARY_PATH=$RUNNER_TEMP/enchant/lib/libenchant-2.2.dylib" >> "$GITHUB_ENV"
      - if: runner.os == 'Linux'
        run: python packaging/start.py lint
      - run: python packaging/start.py test
      - run: python packaging/start.py test-slow

  build:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, system: linux, container: "debian:12" }
          - { os: windows-2025, system: windows }
          - { os: macos-15, system: macos }
          - { os: macos-15-intel, system: macos }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      CAN_SIGN: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - name: Give the container what a runner has
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python3 python-is-python3
      - uses: actions/checkout@v5
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings "\"${GITHUB_REF_NAME#v}\"" probe_desktop/version.py
      - uses: mamba-org/setup-micromamba@v3
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - name: Take up Apple's credentials
        if: runner.os == 'macOS' && env.CAN_SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security list-keychains -d user -s "$keychain"
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" > /dev/null
          echo "MACOS_SIGNING_IDENTITY=$IDENTITY" >> "$GITHUB_ENV"
          if [ -n "$APPLE_ID" ]; then
            xcrun notarytool store-credentials probe --keychain "$keychain" \
              --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
            printf 'MACOS_NOTARY_PROFILE=probe\nMACOS_NOTARY_KEYCHAIN=%s\n' "$keychain" >> "$GITHUB_ENV"
          fi
      - name: Build, install and try out
        run: python packaging/build.py ${{ matrix.system }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  sources:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: python3 packaging/build.py sources
      - uses: actions/upload-artifact@v6
        with:
          name: sources
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [build, sources]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          sha256sum --check ./*.sha256
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
