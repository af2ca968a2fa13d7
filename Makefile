PYTHON ?= python3
BIN := .venv/bin

.PHONY: play local init doctor run test lint docs

play init doctor run: .venv/.play
	@$(BIN)/talekeeper $@ $(ARGS)

local: .venv/.local
	@$(BIN)/talekeeper play --local $(ARGS)

# Many tests start the program, which is slow with no cached bytecode.
test: .venv/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n auto --dist worksteal -m "not other_language" $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.play
	$(BIN)/python -m docs.commands
	$(BIN)/python -m docs.coverage
	$(BIN)/python -m docs.fields
	$(BIN)/python -m docs.operating

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing. This takes a minute or two, once."
	$(BIN)/pip install -q -c constraints.txt -e .
	@touch $@

.venv/.local: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing. This takes a minute or two, once."
	$(BIN)/pip install -q -c constraints.txt -e '.[local]'
	@touch $@ .venv/.play

# Collecting compiles the code and the tests once, or each worker of the first run would.
.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing. This takes a minute or two, once."
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	@PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --collect-only >/dev/null || true
	@touch $@ .venv/.play
