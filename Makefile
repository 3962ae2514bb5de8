PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo test faults lint bench neo4j neo4j-stop

demo: $(INSTALLED)
	$(BIN)/graphturn demo

test: $(INSTALLED)
	$(BIN)/pytest

faults: $(INSTALLED)
	GRAPHTURN_FAULTS=full $(BIN)/pytest tests/faults

# mypy and the import check follow no import hook, so they read the source through links laid out as it installs.
lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/typing && mkdir -p build/typing/graphturn
	ln -s "$(CURDIR)"/engine/* "$(CURDIR)"/cypher "$(CURDIR)"/loaders "$(CURDIR)"/templates build/typing/graphturn/
	PYTHONPATH=build/typing $(BIN)/lint-imports --no-cache
	MYPYPATH=build/typing $(BIN)/mypy -p graphturn

# A missed target fails the run, but only after all have been measured.
bench: $(INSTALLED)
	failed=0; for name in turns linking generating loading; do $(BIN)/python benchmarks/$$name.py || failed=1; done; exit $$failed

neo4j:
	@scripts/neo4j/server.sh start

neo4j-stop:
	@scripts/neo4j/server.sh stop

$(INSTALLED): pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
