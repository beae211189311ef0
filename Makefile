# Each target is a thin call to `rush-explorer`, which works without make.
PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.lock --editable
# A file's tests stay in one process, so that its fixtures are made once.
PYTEST := $(BIN)/python -m pytest --quiet --numprocesses auto --maxprocesses 8 --dist loadfile
# Installing builds the browser code, so a change to that installs again.
INSTALLED_FROM := pyproject.toml requirements.lock $(wildcard $(addprefix explorer/browser/,package-lock.json build.js src/*/*.js))
# Hundreds of tests start the program, and each would otherwise compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo rush serve test quick lint bench lock

demo: .venv/run.stamp
	$(BIN)/rush-explorer demo

rush: .venv/run.stamp
	$(BIN)/rush-explorer fetch rush
	$(BIN)/rush-explorer index --corpus rush
	$(BIN)/rush-explorer build

serve: .venv/run.stamp
	$(BIN)/rush-explorer serve

test: .venv/dev.stamp
	$(PYTEST) $(ARGS)

quick: .venv/dev.stamp
	$(PYTEST) -m "not slow" $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m explorer.browser --check

bench: .venv/bench.stamp
	$(BIN)/python -m benchmarks $(ARGS)

lock:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --no-header --no-annotate -o requirements.lock

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/run.stamp: .venv/pyvenv.cfg $(INSTALLED_FROM)
	$(INSTALL) .
	@echo done > $@

.venv/dev.stamp .venv/bench.stamp: .venv/%.stamp: .venv/pyvenv.cfg $(INSTALLED_FROM)
	$(INSTALL) ".[$*]"
	@echo done > $@
