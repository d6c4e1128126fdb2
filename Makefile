PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PAPER ?= sample
# More options for `paperlens build`, such as FLAGS=--public.
FLAGS ?=
# Labelled papers for the benchmarks. They are not part of the project.
SHARED ?= ../shared

INSTALLED := $(VENV)/installed
DEV_INSTALLED := $(VENV)/installed-dev

.PHONY: guide guides test lint install install-dev pins sample bench score bench-kills bench-model FORCE

guide: $(INSTALLED)
	$(BIN)/paperlens build "$(PAPER)" $(FLAGS)

# papers/papers.txt and all that is in the library.
guides: $(INSTALLED)
	$(BIN)/paperlens build $(FLAGS)

# A target for each paper, safe under -j: make -j2 guide-1706.03762 guide-2106.09685
guide-%: $(INSTALLED) FORCE
	$(BIN)/paperlens build "$*" $(FLAGS)

test: $(DEV_INSTALLED)
	$(BIN)/pytest -n auto --dist loadfile

lint: $(DEV_INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

install: $(INSTALLED)
install-dev: $(DEV_INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'PaperLens needs Python 3.11 or newer. Run make PYTHON=python3.11')"
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	$(BIN)/python -m compileall -q paperlens
	touch $@

$(DEV_INSTALLED): $(INSTALLED)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

# Pins the newest versions that pyproject.toml allows.
pins:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/pip install --quiet --editable ".[dev]"
	build/pins/bin/pip freeze --exclude-editable > constraints.txt

sample: $(DEV_INSTALLED)
	$(BIN)/python -c "import typst; typst.compile('papers/sample/sample.typ', 'papers/sample/sample.pdf', ignore_system_fonts=True)"

bench: $(DEV_INSTALLED)
	$(BIN)/python -m benchmarks.parse_speed $(SHARED)/papers/labelled
	$(BIN)/python -m benchmarks.build_speed $(SHARED)/papers/more --every 3 --scale
	$(BIN)/python -m benchmarks.ask_speed $(SHARED)/papers/labelled
	$(BIN)/python -m benchmarks.search_speed $(SHARED)/papers/labelled
	$(BIN)/python -m benchmarks.audit_speed

bench-kills: $(DEV_INSTALLED)
	$(BIN)/python -m benchmarks.kills

score: $(DEV_INSTALLED)
	$(BIN)/python -m benchmarks.score $(SHARED)/papers/labelled --ask
	$(BIN)/python -m benchmarks.score $(SHARED)/papers/boxes
	$(BIN)/python -m benchmarks.score $(SHARED)/papers/labelled --labels $(SHARED)/papers/runs
	for set in a b; do $(BIN)/python -m benchmarks.score $(SHARED)/papers/fresh --labels benchmarks/labels/runs-$$set || exit; done
	for set in a b c; do $(BIN)/python -m benchmarks.score $(SHARED)/papers/more --labels benchmarks/labels/$$set || exit; done

# Needs GEMINI_API_KEY and PyTorch.
bench-model: $(DEV_INSTALLED)
	$(BIN)/python -m benchmarks.model $(SHARED)/papers/labelled --labels $(SHARED)/papers/runs
