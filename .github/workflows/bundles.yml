# NOT YET RUN. Only actionlint has checked this file, so expect to mend it on its first run.
name: Native Windows and macOS bundles (not yet run)

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        edition: [full, student]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - name: Install NSIS
        run: |
          choco install nsis --yes --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - run: python packaging/build.py windows --edition ${{ matrix.edition }}
      - name: Install, self-check and uninstall
        run: |
          $program = "$env:ProgramFiles\CAT Desktop"
          $setup = (Get-Item dist\*-setup.exe).FullName
          $installed = Start-Process $setup -ArgumentList /S, /AllUsers, /Firewall -Wait -PassThru
          if ($installed.ExitCode) { throw "The installer failed" }
          if ("${{ matrix.edition }}" -eq "full") { Get-NetFirewallRule -DisplayName "CAT Desktop" }
          & "$program\cat-desktop.exe" self-check --show
          if ($LASTEXITCODE) { throw "The self-check failed" }
          Start-Process "$program\uninstall.exe" -ArgumentList /S, /AllUsers -Wait
          if (Test-Path $program) { throw "The uninstaller left files" }
      - uses: actions/upload-artifact@v7
        with:
          name: windows-${{ matrix.edition }}
          path: dist/

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        edition: [full, student]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: python packaging/build.py macos --edition ${{ matrix.edition }}
      - name: Unpack and self-check
        run: |
          ditto -x -k dist/*-macos.zip unpacked
          unpacked/*.app/Contents/MacOS/cat-desktop self-check
      - uses: actions/upload-artifact@v7
        with:
          name: macos-${{ matrix.edition }}
          path: dist/

  wheelhouse:
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: python packaging/build.py wheelhouse --system ${{ matrix.system }}
      - run: python packaging/verify.py wheelhouse --system ${{ matrix.system }}
