PYTHON ?= python3
VENV := .venv
RUN := $(VENV)/bin/python -m
INSTALL := $(RUN) pip install --quiet --disable-pip-version-check
NPM := npm --prefix web
CLIENT := src/chaguan/hall/static/index.html
CLIENT_SOURCES := $(shell find web -name node_modules -prune -o -type f ! -name '*.d.ts' ! -name openapi.json -print)
NODE_MODULES := web/node_modules/.package-lock.json

export PATH := $(CURDIR)/$(VENV)/bin:$(PATH)

.PHONY: all run test lint coverage installs
.DELETE_ON_ERROR:

all: $(CLIENT) $(VENV)/.test $(VENV)/.peers

# Options go in ARGS, as in: make run ARGS=--lan
run: $(CLIENT) $(VENV)/.run
	@$(RUN) chaguan serve $(ARGS)

test: $(CLIENT) $(VENV)/.test
	$(NPM) test
	$(RUN) pytest $(ARGS)

lint: $(NODE_MODULES) $(VENV)/.test
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(VENV)/bin/lint-imports
	$(RUN) chaguan.hall.openapi > web/openapi.json
	$(NPM) run types
	$(NPM) run check
	$(NPM) run lint

# Coverage sees only Python, so the kernels run uncompiled. The shuffle overflows on purpose.
coverage: $(VENV)/.test
	NUMBA_DISABLE_JIT=1 $(RUN) pytest tests/doudizhu tests/wenling --cov -W "ignore:overflow encountered"

installs: $(VENV)/.test
	$(RUN) tests.installs

$(VENV)/.run: pyproject.toml requirements/run.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Chaguan needs Python 3.11 or newer: install it, and run make PYTHON=python3.11")'
	@echo "Installing Chaguan into $(VENV) ..."
	@$(PYTHON) -m venv $(VENV)
	@$(INSTALL) --requirement requirements/run.txt --editable .
	@touch $@

$(VENV)/.test $(VENV)/.peers: $(VENV)/.%: requirements/%.txt $(VENV)/.run
	@echo "Installing $< ..."
	@$(INSTALL) --requirement $<
	@touch $@

$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || { echo "Building Chaguan needs Node.js 20.19 or newer: install it and retry." >&2; exit 1; }
	$(NPM) ci --no-audit --no-fund

$(CLIENT): $(NODE_MODULES) $(CLIENT_SOURCES)
	$(NPM) run build
