PYTHON ?= python3
VENV ?= .venv
ISSUES ?= 5000
FUZZ_SECONDS ?= 60
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: install demo test lint docs soak benchmark fuzz verify-advice requirements

install: $(VENV)/.installed

demo: install
	@$(BIN)/python demo/run.py

# Many images switch bytecode files off, and each process that the tests start would then compile the package again.
test: $(VENV)/.test
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -n auto --maxprocesses 8 --dist worksteal

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: install
	$(BIN)/python docs/generate.py

soak: install
	$(BIN)/python -m benchmarks.soak --issues $(ISSUES)

benchmark: install
	$(BIN)/python -m benchmarks.server
	$(BIN)/python benchmarks/scaling.py
	$(BIN)/python -m benchmarks.startup
	$(BIN)/python -m benchmarks.awkward
	$(BIN)/python -m benchmarks.long_threads
	$(BIN)/python -m benchmarks.flood
	$(BIN)/python -m benchmarks.export
	$(BIN)/python -m benchmarks.history
	$(BIN)/python benchmarks/labels.py
	$(BIN)/python -m benchmarks.action

fuzz: $(VENV)/.fuzz
	$(BIN)/python -m tests.fuzz $(FUZZ_SECONDS)

verify-advice: install
	$(BIN)/python proofs/verify_removed.py
	$(PYTHON) -m venv .venv-proofs
	.venv-proofs/bin/python -m pip install --quiet --disable-pip-version-check -r proofs/requirements.txt
	$(BIN)/python proofs/verify.py .venv-proofs/bin/python

requirements: install
	$(PIP) uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
		--custom-compile-command "make requirements" pyproject.toml -o requirements.txt
	cp requirements-ocr.txt $(VENV)/ocr.txt # uv keeps the pins that it finds in its output.
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate --no-header \
		pyproject.toml --extra ocr --constraints requirements.txt -o $(VENV)/ocr.txt
	grep -vxFf requirements.txt $(VENV)/ocr.txt > requirements-ocr.txt

$(VENV)/.installed: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit("tracetriage needs Python 3.11 or newer: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)
	$(PIP) -r requirements.txt -e .
	@touch $@

$(VENV)/.test $(VENV)/.lint $(VENV)/.ci $(VENV)/.fuzz: $(VENV)/.%: $(VENV)/.installed
	$(PIP) -r requirements.txt -e '.[$*]'
	@touch $@
