"""Calls one function of a folder, and sees each instruction that it runs. Profiles and power traces start from this."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecckit.contract.signature import tidy_name
from ecckit.errors import InputError
from ecckit.isa.targets import DEFAULT_PARTS
from ecckit.sim.steps import STEP, Recording
from ecckit.verify.callee import callee_of
from ecckit.verify.harness import Harness
from ecckit.verify.library import load, select

Steps = NDArray[Any]  # with the fields of `STEP`


class Stepper:
    def __init__(self, folder: Path, function: str, name: str | None, *, wants_values: bool) -> None:
        """`name` picks a prefix. A curve's own function is taken before one of its field's."""
        found = select(folder, name, [tidy_name(function)])
        if len(found) > 1:
            raise InputError(f"{', '.join(each.name for each, _ in found)} all have {function}; --name picks one")
        [(self.manifest, [self.function])] = found
        if DEFAULT_PARTS[self.manifest.target].core.isa.compiled:
            raise InputError(f"{self.manifest.name} is portable C, and this needs the machine code of a chip")
        self.harness = Harness(callee_of(load(folder, self.manifest), self.function))
        self.harness.callee.require()
        self.program = self.harness.callee.machine.program
        self.entry = self.program.address(self.harness.callee.symbol) & self.program.linked.code_mask
        self.take: Callable[[Steps], None] = lambda steps: None  # It gets the steps of each call, in pieces.
        self.harness.recording = Recording(self._take, wants_values=wants_values)
        labels = self.program.labels()
        self._starts, self.names = np.array(list(labels)), list(labels.values())

    def functions_at(self, addresses: NDArray[Any]) -> NDArray[np.intp]:
        """Their places among `names`."""
        return np.searchsorted(self._starts, addresses, side="right") - 1

    def is_entry(self, addresses: NDArray[Any]) -> NDArray[np.bool_]:
        return np.isin(addresses, self._starts)

    def _take(self, data: bytes) -> None:
        steps = np.frombuffer(bytearray(data), np.dtype(STEP))
        steps["pc"][steps["pc"] == 0] = self.entry  # The caller's call counts to the function.
        if len(steps):
            self.take(steps)
