PYTHON ?= python3
VENV := .venv
RUN := $(VENV)/bin/python -m
PIP_INSTALL := pip install --quiet --disable-pip-version-check --prefer-binary --only-binary=numba,llvmlite,numpy
INSTALL := $(RUN) $(PIP_INSTALL)
NPM := npm --prefix web
CLIENT := src/chaguan/hall/static/index.html
CLIENT_SOURCES := $(shell find web -name node_modules -prune -o -type f ! -name '*.d.ts' ! -name openapi.json -print)
NODE_MODULES := web/node_modules/.package-lock.json
NO_INSTALL := Chaguan could not be installed. Unless the network failed, a library has no build for \
this Python here: Chaguan takes 3.11 to 3.15, and on an Intel Mac up to 3.13. Install such a one, delete $(VENV), and \
run make PYTHON=python3.13

export PATH := $(CURDIR)/$(VENV)/bin:$(PATH)

.PHONY: all run test lint coverage installs lowest newest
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

# The tests, at each end of the ranges in pyproject.toml. ALSO gives pip one more requirement.
lowest: $(CLIENT) .venv-lowest/.ready
	.venv-lowest/bin/python -m pytest $(ARGS)

newest: $(CLIENT)
	$(PYTHON) -m venv --clear .venv-newest
	.venv-newest/bin/python -m $(PIP_INSTALL) -r requirements/pytest.txt -e '.[cluster,dask,rl,train]' $(ALSO)
	.venv-newest/bin/python -m pytest $(ARGS)

.venv-lowest/.ready: pyproject.toml requirements/pytest.txt
	$(PYTHON) -m venv --clear $(@D)
	$(PYTHON) requirements/lowest.py > $(@D)/lowest.txt
	$(@D)/bin/python -m $(PIP_INSTALL) --no-compile -r $(@D)/lowest.txt -r requirements/pytest.txt -e .
	@touch $@

$(VENV)/.run: pyproject.toml requirements/run.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Chaguan needs Python 3.11 or newer: install it, and run make PYTHON=python3.11")'
	@echo "Installing Chaguan into $(VENV) ..."
	@$(PYTHON) -m venv $(VENV)
	@$(INSTALL) --requirement requirements/run.txt --editable . || { echo "$(NO_INSTALL)" >&2; exit 1; }
	@touch $@

$(VENV)/.test: requirements/pytest.txt
$(VENV)/.test $(VENV)/.peers: $(VENV)/.%: requirements/%.txt $(VENV)/.run
	@echo "Installing $< ..."
	@$(INSTALL) --requirement $<
	@touch $@

$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || { echo "Building Chaguan needs Node.js 20.19+, 22.13+ or 24+: install it and retry." >&2; exit 1; }
	$(NPM) ci --no-audit --no-fund

$(CLIENT): $(NODE_MODULES) $(CLIENT_SOURCES)
	$(NPM) run build
