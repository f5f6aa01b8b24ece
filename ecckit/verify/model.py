"""What the checks must know of a function besides its signature: its right answers, and operands to try it on.

`binary`, `prime` and `curve` each have a `FunctionModel` for their kind of subject.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import islice
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from ecckit.contract.signature import BULK, NUMBERS, WORD_ARRAYS, Form, Param, Signature

# One for each of a model's `params`: an int for a number or a field's operand of fixed size, None for a null pointer,
# and bytes for the rest.
Values = tuple[Any, ...]

_T = TypeVar("_T")

ALL_OPERANDS = "all operands"
_BYTE_ORDERS: dict[Form, Literal["little", "big"]] = {Form.BYTES: "big", Form.BLOCK: "big"}
_BYTE_ORDERS |= dict.fromkeys(WORD_ARRAYS, "little")


class Reply(NamedTuple):
    """What a function gave. Each part is None if its signature has no such part."""

    output: Any
    returned: int | None = None


class OperandFamily(NamedTuple):
    """Cases that are aimed at one kind of fault."""

    name: str
    cases: Iterator[Values]  # in an order that makes any first few a fair sample
    size: int = 0  # given if the family means most when it is complete
    least: int = 0  # this many of its cases are run whatever they cost
    compared: bool = False  # whether its cases differ only in secrets, and are to be run in the same circumstances


class FunctionModel(ABC):
    # A call takes millions of cycles and costs the model much too. The checks then make fewer calls.
    long_calls = False
    # Whether a build that gets few cases must still run it, because no other function stands for its code.
    is_essential = True

    def __init__(self, signature: Signature, sizes: Mapping[Form, int]) -> None:
        self.signature, self.sizes = signature, sizes
        self.params = (*signature.operands, *signature.numbers)

    @abstractmethod
    def expected(self, values: Values, given: Reply) -> Reply:
        """The right reply. Where several are right, it is the one nearest to that given."""

    @abstractmethod
    def random(self, rng: Random) -> Values:
        """Uniformly random valid operands."""

    def measured(self, rng: Random) -> Values:
        """The operands of a call that is measured. The recorded figures depend on the order of these draws."""
        return self.random(rng)

    @abstractmethod
    def families(self, rng: Random) -> list[OperandFamily]:
        """They take turns until the budget is spent."""

    def refusals(self, rng: Random) -> list[OperandFamily]:
        """Operands that must be refused. They are run outside the budget."""
        return []

    def everything(self, rng: Random) -> OperandFamily | None:
        """Every value that an operand can take, for subjects that are small enough."""
        return None

    def admit(self, values: Values) -> Values:
        """The nearest operands that the function is meant for. The contract leaves none out, but other code may."""
        return values

    def length(self, values: Values) -> int:
        """That of the strings that may have any, or 0."""
        return max(
            (len(value) for param, value in zip(self.params, values, strict=True) if param.form in BULK), default=0
        )

    def shortened(self, values: Values, length: int) -> Values:
        pairs = zip(self.params, values, strict=True)
        return tuple(value[:length] if param.form in BULK else value for param, value in pairs)

    def disclosed(self, values: Values) -> Hashable:
        """What the timing of constant-time code may show of the secrets."""
        return None

    def public_part(self, values: Values) -> Hashable:
        """What is no secret, though it lies in an operand that is one."""
        return None

    def width(self, form: Form) -> int:
        """The most bits that an operand of a fixed size may have."""
        return 8 * self.sizes[form]

    def show(self, values: Values) -> dict[str, str]:
        """The operands by name, for a report."""
        shown = {}
        for param, value in zip(self.params, values, strict=True):
            shown[param.name] = self.hex(value, param)
            if param.form in BULK:
                shown[param.length.name] = str(len(value))
        return shown

    def hex(self, value: int | bytes | None, param: Param) -> str:
        if value is None:
            return "NULL"
        if isinstance(value, bytes):
            return value.hex() or "(empty)"
        if param.form in NUMBERS:
            return f"{value:0{2 if param.form is Form.UINT8 else 4}x}" if param.secret else str(value)
        return f"{value:0{2 * self.sizes[param.form]}x}"


def byte_order(form: Form) -> Literal["little", "big"] | None:
    """How an int of this form lies in memory, or None if its values are not ints in memory."""
    return _BYTE_ORDERS.get(form)


def decode(data: bytes, form: Form) -> Any:
    order = byte_order(form)
    return int.from_bytes(data, order) if order else data


def in_turn(sources: Iterable[Iterator[_T]]) -> Iterator[_T]:
    """One from each that has any left, round after round."""
    waiting = deque(sources)
    while waiting:
        source = waiting.popleft()
        for item in islice(source, 1):
            yield item
            waiting.append(source)
