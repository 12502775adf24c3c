PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
BIN := .venv/bin
CATALOGUES := $(patsubst %.po,%.mo,$(shell find ryf_tui -name '*.po'))
LINTS := lint-ruff lint-format lint-types lint-imports

# With this set, every test process would compile the program and pytest's plugins anew.
unexport PYTHONDONTWRITEBYTECODE

# Renaming over a file makes ext4 flush it, so the tests' files go in memory where there is room for them.
SCRATCH := $(shell test "$$(df -Pk /dev/shm 2>/dev/null | awk 'NR == 2 {print $$4}')" -gt 2000000 2>/dev/null \
	&& test -w /dev/shm && ! grep -q ' /dev/shm .*noexec' /proc/mounts && echo PYTEST_DEBUG_TEMPROOT=/dev/shm)

.PHONY: run test test-ssh test-web test-kill fuzz bench lint $(LINTS) format docs phone-pictures messages clean

run: .venv/.run $(CATALOGUES)
	@$(BIN)/ryf $(ARGS)

test: lint $(CATALOGUES)
	$(SCRATCH) $(BIN)/pytest -q -n auto --dist worksteal --ignore=tests/ssh --ignore=tests/browser

test-ssh: .venv/.dev $(CATALOGUES)
	RYF_TEST_SSH=1 $(BIN)/pytest -q tests/ssh

test-web: .venv/.browser $(CATALOGUES)
	@tools/get_chromium
	RYF_TEST_WEB=1 $(BIN)/pytest -q tests/browser

test-kill: .venv/.dev
	RYF_KILLS=1000 $(BIN)/pytest -q -n auto tests/storage/test_processes.py -k test_a_kill

# make fuzz ARGS='--seconds 600 --only dice'
fuzz: .venv/.dev
	$(subst PYTEST_DEBUG_TEMPROOT,TMPDIR,$(SCRATCH)) $(BIN)/python -m tests.fuzz $(ARGS)

# The benchmark times a real install, in an environment of its own.
bench: .venv/.dev
	test -x .bench/bin/pip || $(PYTHON) -m venv .bench
	.bench/bin/pip install -q --disable-pip-version-check -c constraints.txt .
	$(BIN)/python -m benchmarks.speed .bench/bin
	$(BIN)/python -m benchmarks.phones .bench/bin
	$(BIN)/python -m benchmarks.growth
	$(BIN)/python -m benchmarks.simulator

lint: .venv/.dev
	@$(MAKE) --no-print-directory -j $(LINTS)

lint-ruff: .venv/.dev
	$(BIN)/ruff check .

lint-format: .venv/.dev
	$(BIN)/ruff format --check .

lint-types: .venv/.dev
	$(BIN)/mypy

lint-imports: .venv/.dev
	$(BIN)/lint-imports

format: .venv/.dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

docs: .venv/.dev $(CATALOGUES)
	$(BIN)/python -m tools.command_docs
	$(BIN)/python -m tools.screenshots

phone-pictures: .venv/.browser $(CATALOGUES)
	@tools/get_chromium
	$(BIN)/python -m tools.phone_pictures

messages: .venv/.dev
	$(BIN)/python -m tools.messages

clean:
	rm -rf .venv .bench $(CATALOGUES)

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "ryf-tui needs Python 3.11 or newer." >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -c constraints.txt -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@ .venv/.run

.venv/.browser: .venv/.dev
	$(BIN)/pip install -q --disable-pip-version-check -c constraints.txt playwright
	@touch $@

# Installing compiles every catalogue, so Babel is fetched only when one has been edited since.
%.mo: %.po | .venv/.run
	@test $@ -nt $< || { $(MAKE) -s .venv/.dev && $(BIN)/pybabel -q compile -i $< -o $@ -l $(basename $(@F)); }
