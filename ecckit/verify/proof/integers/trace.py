"""Steps over the calls of proved kernels, and notes which elements each was given and made."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ecckit.contract.signature import Form, Param
from ecckit.verify.callee import Callee
from ecckit.verify.proof.calls import OperandBits
from ecckit.verify.proof.core import CoreModel, Jump, Step
from ecckit.verify.proof.facts import Facts
from ecckit.verify.proof.integers.circuit import Bits, stretches
from ecckit.verify.proof.integers.recorder import Recorder, bits_of
from ecckit.verify.proof.paths import Hook
from ecckit.verify.proof.secrecy import are_covered, returned_from
from ecckit.verify.proof.state import State
from ecckit.verify.proof.values import Doubt, Value

STEPPED_OVER = ("mul", "sqr", "add", "sub", "half", "equal", "select")


class KnownKernel(NamedTuple):
    """What a routine is taken for. It is proved when it is first called in that way."""

    callee: Callee
    facts: Callable[[], Facts]


class KernelCall(NamedTuple):
    """One call. No `Bits` here has zeros at its top."""

    name: str
    operands: tuple[Bits, ...]  # elements, and last `select`'s pick
    result: Bits  # an element, or the bit that `equal` returns


def constant_of(bits: Bits) -> int | None:
    number, parts = stretches(bits)
    return None if parts else number


class Trace:
    """A kernel is stepped over only if each element is known to be within its bound. Its result then is too."""

    def __init__(self, core: CoreModel, recorder: Recorder, bound: int, elements: Sequence[Bits]) -> None:
        """`elements` are the caller's operands."""
        self._core, self._recorder, self._bound, self._elements = core, recorder, bound, set(elements)
        self.links: list[KernelCall] = []
        self.is_straight, self.has_met_kernels = True, False

    def hooks(self, kernels: Mapping[int, Sequence[KnownKernel]]) -> dict[int, Hook]:
        return {entry: partial(self._step_over, own) for entry, own in kernels.items()}

    def trimmed(self, bits: Sequence[int]) -> Bits:
        return bits_of(self._recorder.value(tuple(bits)))

    def _step_over(self, kernels: Sequence[KnownKernel], state: State, step: Step) -> int | Jump | None:
        for callee, find in kernels:
            if operands := self._operands(callee, state):
                self.has_met_kernels = True
                if (facts := find()).holds:
                    self.is_straight &= facts.is_straight
                    return self._apply(callee, facts, operands, state)
                if not callee.is_foreign:
                    raise Doubt(f"it calls {callee.name}, which is not proved")
        return step(state)

    def _operands(self, callee: Callee, state: State) -> tuple[Bits, ...]:
        """Empty unless the kernel's proof covers the call."""
        core, signature = self._core, callee.signature
        arguments = [core.argument(state, index) for index in range(len(signature.arguments))]
        pointers, numbers = arguments[: len(signature.params)], arguments[len(signature.params) :]
        if not are_covered(core, pointers, callee.model.sizes[Form.ELEMENT]):
            return ()
        try:
            inputs = zip(signature.inputs, pointers[len(signature.outputs) :], strict=True)
            elements = [self._load(callee, param, pointer, state) for param, pointer in inputs]
        except Doubt:
            return ()
        if not all(map(self._is_element, elements)):
            return ()
        return *elements, *(bits_of(state.alu.data(number)) for number in numbers)

    def _is_element(self, bits: Bits) -> bool:
        number = constant_of(bits)
        return bits in self._elements if number is None else number < self._bound

    def _load(self, callee: Callee, param: Param, pointer: Value, state: State) -> Bits:
        layout = OperandBits(self._core, callee)
        unit = layout.unit(param)
        words = (state.load(pointer, unit, place) for place in range(0, callee.model.sizes[param.form], unit))
        return self.trimmed(layout.number(param, [bits_of(state.alu.data(word)) for word in words]))

    def _apply(self, callee: Callee, facts: Facts, operands: tuple[Bits, ...], state: State) -> Jump:
        core, output, layout = self._core, callee.signature.output, OperandBits(self._core, callee)
        result = self._recorder.number((self._bound - 1).bit_length() if output else 1, 8 * core.word)
        self.links.append(KernelCall(callee.name, operands, result))
        if output:
            self._elements.add(result)
            pointer, unit = core.argument(state, 0), layout.unit(output)
            for index, word in enumerate(layout.words(output, result)):
                state.store(pointer, unit, self._recorder.value(word), unit * index)
        target = returned_from(core, state, facts)
        if not output:
            core.set_returned(state, self._recorder.value(result))
        return target
