"""Checks and measures kernels by running them in a simulator against the model.

docs/security.md says what a user may conclude from the checks. These modules have the details in their docstrings:

- `library` says what is built, and `checks` what is checked. `inventory` and `header` compare the folder with its
  manifest.
- `callee` describes one function by its signature and its `model`. `harness` calls it and judges the call, `campaign`
  chooses the calls, `effort` says how many are run, and `shrink` how a failure is reported.
- `binary`, `prime` and `curve` each have one kind of subject's right answers and its families of `operands`.
- `measurement` defines cycles, stack and flash, and `cost` time and energy. `single` makes the call of `ecckit run`.
- `hardware` checks coprocessors, `proof` is the prover, and `oracle` checks other people's code.
- `ecckit.sim.avr`, `ecckit.sim.msp430`, `ecckit.sim.thumb` and `ecckit.sim.c` have each target's builds, simulator and
  rules.
"""

from ecckit.verify.checks import check, verify
from ecckit.verify.effort import Effort
from ecckit.verify.library import Library, link
from ecckit.verify.measurement import Figures, Measurement, measure
from ecckit.verify.report import Failure, FunctionReport, Report

__all__ = [
    "Effort",
    "Failure",
    "Figures",
    "FunctionReport",
    "Library",
    "Measurement",
    "Report",
    "check",
    "link",
    "measure",
    "verify",
]
