# `make serve` and `make test` work from a fresh clone. docs/development.md lists the rest.
PYTHON ?= python3
BIN := .venv/bin
ENV := .venv/.installed
# A notebook's cells must stay together, hence loadscope.
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadscope --nbval book tests
QUICK := tests/resolver tests/panels tests/widgets tests/locales tests/files tests/released
NODE_MODULES := node_modules/.package-lock.json
FRONT_END := hqwidgets/static/licences.txt
# A module that is newer than its bytecode runs from source, so only a site for readers waits for this.
BYTECODE := hqwidgets/static/pyodide/python_core.zip
FRONT_END_SOURCES := $(shell find hqwidgets/frontend -type f) NOTICES.md

.PHONY: serve site lab quick test check-all bench lint format outputs promises lock tools
.DELETE_ON_ERROR:

serve: $(ENV) $(BYTECODE)
	@$(BIN)/hqwidgets serve $(ARGS)

site: $(ENV) $(BYTECODE)
	@$(BIN)/hqwidgets build --out _build/site

lab: $(ENV) $(FRONT_END)
	@$(BIN)/hqwidgets lab $(ARGS)

test: lint
	@$(BIN)/python scripts/chromium.py
	$(PYTEST)

quick: $(ENV) $(FRONT_END)
	$(BIN)/ruff check .
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --quiet -m "not slow and not exhaustive" $(QUICK)

check-all: lint
	@$(BIN)/python scripts/chromium.py
	$(PYTEST) -m ""

bench: $(ENV) $(BYTECODE)
	$(BIN)/python -m tests.benchmarks $(ARGS)

lint: $(ENV) $(FRONT_END)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint
	@if command -v actionlint >/dev/null || [ -n "$$CI" ]; then echo actionlint; actionlint; \
	else echo "SKIPPED: actionlint is not installed, so the workflow was not checked."; fi

format: $(ENV)
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	npm run --silent format

outputs: $(ENV) $(FRONT_END)
	$(BIN)/python -m scripts.refresh_outputs

promises: $(ENV) $(FRONT_END)
	$(BIN)/python -m tests.released

lock: $(ENV)
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-annotate --no-header --quiet --output-file requirements.lock

tools:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "hqwidgets needs Python 3.11 or later. Install it, or run: make PYTHON=/path/to/python"; exit 1; }
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null && command -v npm >/dev/null || \
		{ echo "hqwidgets needs Node 20 or later, with npm, to build its front end. Install it and try again."; exit 1; }

$(NODE_MODULES): package-lock.json | tools
	@echo "Installing the front end's packages..."
	@npm ci --loglevel=error

$(FRONT_END): $(NODE_MODULES) $(FRONT_END_SOURCES) | $(ENV)
	@echo "Building the front end..."
	@npm run --silent build

$(BYTECODE): $(FRONT_END) $(shell find hqwidgets -name '*.py')
	@node hqwidgets/frontend/bytecode.mjs

$(ENV): requirements.lock pyproject.toml | tools $(NODE_MODULES)
	@echo "Installing the Python packages in .venv. The first time takes a minute or two..."
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --requirement requirements.lock
	@$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	@touch $@
