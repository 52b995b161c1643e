# A tag such as v0.2.0 makes a draft release with the Windows installer. See docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # Builds and tries it, and releases nothing.

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - name: Install NSIS
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends nsis
      - name: Build the installer
        env:
          TWITCH_CLIENT_ID: ${{ vars.TWITCH_CLIENT_ID }}
        run: python scripts/dev.py package --twitch-client-id "$TWITCH_CLIENT_ID"
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: ls "dist/Chatcade-${GITHUB_REF_NAME#v}-setup.exe"
      - name: Write its checksum
        working-directory: dist
        run: sha256sum -- *.exe > SHA256SUMS.txt
      - uses: actions/upload-artifact@v4
        with:
          name: installer
          path: dist/

  try-on-windows:
    needs: build
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: installer
      - name: Install, start, and remove while it runs
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Chatcade"
          Start-Process (Get-Item *.exe).FullName /S -Wait
          Start-Process "$folder\Chatcade.exe"
          curl.exe --fail --retry 60 --retry-delay 2 --retry-all-errors http://127.0.0.1:8787/healthz
          if ($LASTEXITCODE) { throw "Chatcade didn't start." }
          Start-Process "$folder\Uninstall.exe" /S -Wait
          if (Test-Path "$folder\Chatcade.exe") { throw "The program wasn't removed." }
          if (-not (Test-Path "$env:LOCALAPPDATA\chatcade\chatcade.db")) { throw "The data is gone." }

  release:
    needs: try-on-windows
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: installer
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
