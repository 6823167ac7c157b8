# make setup [PROFILE=name] [FROM_HUB=1]   install, get the models, index the starter guide
# make run                                 serve the page, after set-up if it is needed
# make test, make lint                     check the code
# make bench                               measure the figures in docs/measurements.md
# make offline-install                     install a full pack with no network, and get an answer
# make lock                                rewrite requirements.lock after a change to the dependencies
# Without make, as on Windows: python scripts/tasks.py setup, run or test

BIN := .venv/bin
# The Python that made .venv stays in use until PYTHON names another.
PYTHON ?= $(if $(realpath $(BIN)/python),$(BIN)/python,python3)
TASKS := $(PYTHON) scripts/tasks.py
SOURCE := $(if $(filter-out 0 no false,$(FROM_HUB)),--from-hub)

ifneq ($(PROFILE),)
export LOCALGUIDE_PROFILE := $(PROFILE)
endif

.PHONY: setup run test install lint bench offline-install lock

setup:
	@$(TASKS) setup $(SOURCE)

run:
	@$(TASKS) run $(SOURCE)

test:
	@$(TASKS) test

install:
	@$(TASKS) install

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/quality.py
	$(BIN)/python benchmarks/quality.py --profile medium --one-in 2 prague kyoto
	$(BIN)/python benchmarks/quality.py --profile small --one-in 4 kyoto
	$(BIN)/python benchmarks/answers.py
	$(BIN)/python benchmarks/judges.py
	$(BIN)/python benchmarks/intents.py
	$(BIN)/python benchmarks/own_answers.py
	$(BIN)/python benchmarks/whole_tables.py
	$(BIN)/python benchmarks/map_questions.py
	$(BIN)/python benchmarks/reading.py
	$(BIN)/python benchmarks/live.py
	$(BIN)/python benchmarks/scale.py --stand-in
	$(BIN)/python benchmarks/load.py
	$(BIN)/python benchmarks/maps.py
	$(BIN)/python benchmarks/journeys.py
	$(BIN)/python benchmarks/plans.py
	$(BIN)/python benchmarks/wishes.py
	$(BIN)/python benchmarks/fact_sheets.py

offline-install: install
	$(BIN)/python scripts/prove_offline.py "Who built Galata Tower?"

lock: install
	$(BIN)/python scripts/lock.py
