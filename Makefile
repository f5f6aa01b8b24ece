# `make demo` and `make test` install what they need first; see scripts/setup.sh.
BIN := .venv/bin
FIELD := x^233 + x^74 + 1
# `make bench TARGET=thumb` and `make sweep TARGET=thumb` measure one target, and keep the results of the others.
ONLY := $(addprefix --target ,$(TARGET))

# `make check` runs these tests. They cover the model, broken curve libraries, and the folders in generated/.
# Those folders stand in for the generator, because `drift` shows that they are what it writes now.
QUICK := tests/ref/test_field.py tests/ref/test_primes.py tests/verify/test_curve_faults.py::test_a_broken_library_fails \
	tests/test_project.py::test_the_ready_made_outputs_are_right

.PHONY: demo lint types drift lowest check test generated bench sweep

demo:
	@sh scripts/setup.sh run
	$(BIN)/ecckit gen "$(FIELD)" --target avr --out build/demo --name fast --timing variable --verify
	$(BIN)/ecckit gen "$(FIELD)" --target avr --out build/demo --name safe --timing constant --verify
	$(BIN)/ecckit bench build/demo --only mul,sqr,inv

# `lint`, `types`, `drift` and `lowest` install nothing in .venv, so run them through `make check` or `make test`.
# `drift` compares generated/ with the generator's output, and `lowest` tries the oldest dependencies that are allowed.
lint:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports

types:
	$(BIN)/mypy

drift:
	$(BIN)/python scripts/regenerate.py --check

lowest:
	sh scripts/lowest.sh

check:
	@sh scripts/setup.sh dev
	@$(MAKE) --no-print-directory -j2 lint types drift
	$(BIN)/pytest -n auto -q -x $(QUICK)

test:
	@sh scripts/setup.sh dev
	@$(MAKE) --no-print-directory -j2 lowest types drift lint
	$(BIN)/pytest -n auto --dist worksteal

generated:
	@sh scripts/setup.sh run
	$(BIN)/python scripts/regenerate.py

bench:
	@sh scripts/setup.sh dev
	$(BIN)/python -m bench.figures $(ONLY)
	$(BIN)/python -m bench.defaults $(ONLY)
	$(BIN)/python -m bench.curves $(ONLY)
	$(BIN)/python -m bench.primes $(ONLY)
	$(BIN)/python -m bench.standard $(ONLY)
	$(BIN)/python -m bench.flash $(ONLY)
	$(BIN)/python -m bench.buffers $(ONLY)
	$(BIN)/python -m bench.cores $(ONLY)
	$(BIN)/python -m bench.carries $(ONLY)
	$(BIN)/python -m bench.proofs $(ONLY)
	$(if $(TARGET),,$(BIN)/python -m bench.hardware)
	$(if $(TARGET),,$(BIN)/python -m bench.leaks)
	$(BIN)/python -m bench.report

sweep:
	@sh scripts/setup.sh dev
	$(BIN)/pytest -n auto -m sweep --whole
	$(BIN)/python -m bench.sweep $(ONLY)
	$(BIN)/python -m bench.curve_sweep $(ONLY)
	$(BIN)/python -m bench.prime_sweep $(ONLY)
	$(BIN)/python -m bench.report
