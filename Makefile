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

# mypy follows no import hook, so it reads the four source folders through links laid out as they install.
lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/typing && mkdir -p build/typing/graphturn
	ln -s "$(CURDIR)"/engine/* "$(CURDIR)"/cypher "$(CURDIR)"/loaders "$(CURDIR)"/templates build/typing/graphturn/
	MYPYPATH=build/typing $(BIN)/mypy -p graphturn

bench: $(INSTALLED)
	$(BIN)/python benchmarks/linking.py
	$(BIN)/python benchmarks/generating.py
	$(BIN)/python benchmarks/loading.py
	$(BIN)/python benchmarks/turns.py

neo4j:
	@scripts/neo4j/server.sh start

neo4j-stop:
	@scripts/neo4j/server.sh stop

$(INSTALLED): pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
