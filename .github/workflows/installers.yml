name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  windows:
    runs-on: windows-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis --yes --no-progress
      - run: python packaging/build.py windows
      - name: Install, run the self-test, upgrade and uninstall
        shell: pwsh
        run: |
          $installer = (Get-Item dist/Tablewright-*-windows.exe).FullName
          $folder = "$env:RUNNER_TEMP\Jeux de Zo$([char]0xEB)"
          function Invoke-Program($program, $arguments) {
            $process = Start-Process $program -ArgumentList $arguments -Wait -PassThru
            if ($process.ExitCode -ne 0) { throw "$program exited with $($process.ExitCode)" }
          }
          Invoke-Program $installer "/S /D=$folder"
          # The pipe makes PowerShell wait for a program that has no console.
          & "$folder\Tablewright.exe" self-test --screenshots screenshots 2>&1 | Out-Host
          if ($LASTEXITCODE -ne 0) { throw "The self-test failed" }
          Invoke-Program $installer "/S"
          & "$folder\tablewright-console.exe" check
          if ($LASTEXITCODE -ne 0) { throw "The upgraded app does not run" }
          Invoke-Program "$folder\Uninstall.exe" "/S"
          if (Test-Path $folder) { throw "The uninstaller left $folder" }
      - uses: actions/upload-artifact@v7
        with:
          name: installer-windows
          path: dist/*.exe
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-windows
          path: screenshots

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    env:
      IDENTITY: ${{ secrets.MACOS_IDENTITY }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Unlock the signing identity, if the repository has one
        if: env.IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          password="$(uuidgen)"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -t 3600 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security list-keychains -d user -s "$keychain"
          security default-keychain -s "$keychain"
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" > /dev/null
          xcrun notarytool store-credentials tablewright --apple-id "$APPLE_ID" --password "$APPLE_PASSWORD" --team-id "$APPLE_TEAM"
      - name: Build
        run: |
          if [ -n "$IDENTITY" ]; then
            python packaging/build.py macos --identity "$IDENTITY" --notary-profile tablewright
          else
            python packaging/build.py macos
          fi
      - run: python packaging/check.py macos
      - uses: actions/upload-artifact@v7
        with:
          name: installer-macos
          path: dist/*.dmg
          if-no-files-found: error

  macos-self-test:
    needs: macos
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-latest, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: installer-macos
      - name: Install and run the self-test
        run: |
          hdiutil attach Tablewright-*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Tablewright.app" /Applications/Tablewright.app
          hdiutil detach "$RUNNER_TEMP/image" -force
          /Applications/Tablewright.app/Contents/MacOS/Tablewright self-test --screenshots screenshots
          # Playing must not have broken the seal.
          codesign --verify --deep --strict /Applications/Tablewright.app
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.runner }}
          path: screenshots

  release:
    if: github.ref_type == 'tag'
    needs: [tests, windows, macos-self-test]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installer-*
          merge-multiple: true
      - name: Attach the installers to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          gh release view "$TAG" > /dev/null 2>&1 || gh release create "$TAG" --generate-notes
          # Named in full, so that a tag that is not the app's version fails here.
          gh release upload "$TAG" --clobber "Tablewright-${TAG#v}-windows.exe" "Tablewright-${TAG#v}-macos.dmg"
