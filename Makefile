PYTHON ?= python3
VENV := .venv
RUN := $(VENV)/bin/python -m
PIP_INSTALL := pip install --quiet --disable-pip-version-check --prefer-binary --only-binary=numba,llvmlite,numpy
INSTALL := $(RUN) $(PIP_INSTALL)
CLIENT := $(VENV)/bin/python scripts/client.py
KERNEL_TESTS := tests/doudizhu tests/wenling tests/bots tests/learn tests/core/test_game.py tests/core/test_view.py

export PATH := $(CURDIR)/$(VENV)/bin:$(PATH)

.PHONY: all setup run test lint bounds coverage installs lowest newest
.DELETE_ON_ERROR:

all: $(VENV)/.test $(VENV)/.peers

# Options go in ARGS, as in: make run ARGS=--lan
run:
	@$(PYTHON) scripts/start.py $(ARGS)

test: $(VENV)/.test
	$(CLIENT) test
	$(RUN) pytest $(ARGS)

lint: $(VENV)/.test
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(VENV)/bin/lint-imports
	$(RUN) chaguan.hall.openapi > web/openapi.json
	$(CLIENT) types check lint

# Compiled kernels check no index, so a wrong one would silently touch a neighbouring field.
bounds: $(VENV)/.test
	NUMBA_BOUNDSCHECK=1 $(RUN) pytest $(KERNEL_TESTS) $(ARGS)

# Coverage sees only Python, so the kernels run uncompiled. The shuffle overflows on purpose.
coverage: $(VENV)/.test
	NUMBA_DISABLE_JIT=1 $(RUN) pytest tests/doudizhu tests/wenling --cov -W "ignore:overflow encountered"

installs: $(VENV)/.test
	$(RUN) tests.installs

# The tests, at each end of the ranges in pyproject.toml. ALSO gives pip one more requirement.
lowest: setup .venv-lowest/.ready
	.venv-lowest/bin/python -m pytest $(ARGS)

newest: setup
	$(PYTHON) -m venv --clear .venv-newest
	.venv-newest/bin/python -m $(PIP_INSTALL) -r requirements/pytest.txt -e '.[cluster,dask,rl,train]' $(ALSO)
	.venv-newest/bin/python -m pytest $(ARGS)

.venv-lowest/.ready: pyproject.toml requirements/pytest.txt | setup
	$(PYTHON) -m venv --clear $(@D)
	$(PYTHON) requirements/lowest.py > $(@D)/lowest.txt
	$(@D)/bin/python -m $(PIP_INSTALL) --no-compile -r $(@D)/lowest.txt -r requirements/pytest.txt -e .
	@touch $@

# Chaguan in $(VENV), and its client, each if its sources have changed.
setup:
	@$(PYTHON) scripts/start.py --setup

$(VENV)/.test: requirements/pytest.txt
$(VENV)/.test $(VENV)/.peers: $(VENV)/.%: requirements/%.txt requirements/run.txt | setup
	@echo "Installing $< ..."
	@$(INSTALL) --requirement $<
	@touch $@
