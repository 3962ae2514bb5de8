PYTHON ?= python3
BIN := .venv/bin
PLAIN := .venv/installed-plain
INSTALLED := .venv/installed
LOWEST := build/lowest

.PHONY: demo quick test faults lowest lint bench neo4j neo4j-stop

# Without its compiled files, each start compiles the engine anew.
unexport PYTHONDONTWRITEBYTECODE

demo: $(PLAIN)
	$(BIN)/graphturn demo

quick: $(INSTALLED)
	$(BIN)/pytest -m "not slow"

# The workers use the cores, so their models get one thread each.
test: $(INSTALLED)
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --dist loadfile

faults: $(INSTALLED)
	GRAPHTURN_FAULTS=full $(BIN)/pytest tests/faults

# The oldest Python and the oldest direct dependencies that pyproject.toml allows. A failed run leaves its environment.
# torch is named so that it is resolved before sympy, whose newest release would rule its oldest out.
lowest: export UV_CACHE_DIR ?= $(LOWEST)/cache
lowest:
	rm -rf $(LOWEST)
	$(PYTHON) -m venv $(LOWEST)/uv
	$(LOWEST)/uv/bin/pip install --quiet uv
	$(LOWEST)/uv/bin/uv venv --quiet --python 3.11 $(LOWEST)/env
	$(LOWEST)/uv/bin/uv pip install --quiet --python $(LOWEST)/env --resolution lowest-direct torch --editable ".[chat,mcp,sql,train]"
	$(LOWEST)/uv/bin/uv pip install --quiet --python $(LOWEST)/env pytest hypothesis httpx
	$(LOWEST)/env/bin/pytest @tests/release/lowest.txt
	rm -rf $(LOWEST)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

# A missed target fails the run, but only after all have been measured.
bench: $(INSTALLED)
	failed=0; for name in turns linking generating loading queries; do $(BIN)/python benchmarks/$$name.py || failed=1; done; exit $$failed

neo4j:
	@scripts/neo4j/server.sh start

neo4j-stop:
	@scripts/neo4j/server.sh stop

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(PLAIN): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable .
	touch $@

$(INSTALLED): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@ $(PLAIN)
