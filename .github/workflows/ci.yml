name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The browser's runtime is built from Debian's sources, and tested in Debian's Chromium.
    container: python:${{ matrix.python }}-bookworm
    strategy:
      matrix:
        python: ["3.11", "3.12", "3.13"]
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/arcadegames-web
          key: web-${{ hashFiles('platforms/web/libraries.sh', 'platforms/web/packages.txt', 'platforms/web/sources.sha256') }}
      - run: .ci/run

  # These have no Tiled and no OpenGL 3.3, so the tests that need them skip.
  windowless:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-26]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install --editable ".[dev]"
      - run: python -m pytest -n auto --dist worksteal
