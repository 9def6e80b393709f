name: Release

on:
  push:
    tags: ["v[0-9]*"]

# Each job asks for what it needs. The one that runs our code and its dependencies can only read.
permissions: {}

concurrency: release

jobs:
  build:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 90
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the program's version
        run: |
          grep -F "let version: String = \"${GITHUB_REF_NAME#v}\"" Sources/AudioGraphCLI/Program.swift
      # Debian serves the source of only the current version of a library.
      - name: Bring the system up to date
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update -qq
          apt-get upgrade -qq -y
          .ci/packages make shellcheck man-db zsh fish
      - run: make release
      - name: Try the packages
        run: |
          .ci/try-package
          .ci/try-wheel
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/release
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  packages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - name: Publish the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum --check --strict SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*

  site:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
