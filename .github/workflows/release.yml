name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-24.04
    container: python:3.13-bookworm # The runtime is built from Debian's sources.
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/arcadegames-web
          key: web-${{ hashFiles('platforms/web/libraries.sh', 'platforms/web/packages.txt', 'platforms/web/sources.sha256') }}
      - run: .ci/packages chromium xz-utils
      - run: make test-web
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: dist/*.whl
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  bundle:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, since a bundle needs a C library as new as its builder's.
        os: [ubuntu-24.04, windows-2025, macos-26]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: .ci/packages
      - run: python -m pip install --editable ".[bundle]"
      - uses: actions/download-artifact@v8
        with:
          name: web
          path: dist
      - run: python -m platforms.bundle
      - run: python -m pytest platforms
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/arcadegames-*
          if-no-files-found: error

  draft:
    needs: bundle
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      # The patterns match nothing, and so fail, unless the tag is the version in pyproject.toml.
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes arcadegames{,_web}-"${GITHUB_REF_NAME#v}"-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: draft
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
