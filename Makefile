# Each target first makes the environment, if need be. Choose its Python with: make PYTHON=python3.12 test
VENV ?= .venv
BIN := $(VENV)/bin
PYTHON ?= python3 python3.13 python3.12 python3.11 python
SUPPORTED := import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))

.PHONY: play test lint validate bench assets clip generate web test-web bundle bundle-wine test-wine test-tiled

play: $(VENV)/.play
	$(BIN)/arcadegames

test: $(VENV)/.dev
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

lint: $(VENV)/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

validate: $(VENV)/.play
	$(BIN)/arcadegames validate maps/ --strict

bench: web
	$(BIN)/python -m benchmarks

assets: $(VENV)/.dev
	$(BIN)/python assets/source/build.py

clip: $(VENV)/.dev
	$(BIN)/python docs/make_clip.py

generate: $(VENV)/.dev
	$(BIN)/python -m arcadegames_editor.workspace.generate

# The browser's runtime, and the bundled games' site. What it compiles is kept in the user's cache folder.
web: $(VENV)/.dev
	$(BIN)/python -m platforms.web
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --force-reinstall dist/arcadegames_web-*.whl
	$(BIN)/arcadegames export -o dist/site

test-web: web
	$(BIN)/pytest browser/tests

# These four are described in docs/platforms.md. What they fetch goes into build/.
bundle: web build/venv/.bundle
	build/venv/bin/python -m platforms.bundle
	build/venv/bin/pytest platforms

bundle-wine: web
	platforms/wine.sh -m platforms.bundle
	platforms/wine.sh -m pytest platforms

test-wine:
	platforms/wine.sh -m pytest -n auto --maxprocesses 4 --dist worksteal

test-tiled: $(VENV)/.dev
	platforms/tiled.sh $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal \
		$$(grep -rlE '\b(export|rasterize)\(' tests --include='test_*.py')

$(VENV)/.made:
	@for python in $(PYTHON); do \
		if "$$python" -c '$(SUPPORTED)' 2>/dev/null; then \
			echo "Making $(VENV) with $$python"; "$$python" -m venv $(VENV) && touch $@; exit; \
		fi; \
	done; \
	echo "arcadegames needs Python 3.11, 3.12 or 3.13, and found none. Install one, or name it: make PYTHON=/path/to/python" >&2; \
	exit 1

$(VENV)/.play: pyproject.toml $(VENV)/.made
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml $(VENV)/.made
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.play

build/venv/.bundle: pyproject.toml $(VENV)/.made
	$(BIN)/python -m venv build/venv
	build/venv/bin/python -m pip install --quiet --disable-pip-version-check --editable '.[bundle]'
	@touch $@
