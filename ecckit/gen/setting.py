"""What every kind of request has: a target, a part, a name, a timing class and budgets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any, Protocol, TypeVar

from ecckit.contract.functions import BLOCK, Function, Kind, Layout, Timing
from ecckit.errors import Infeasible, InputError
from ecckit.gen.backends import TARGETS, Target
from ecckit.gen.method import Method
from ecckit.gen.names import check_prefix
from ecckit.gen.search import Budget
from ecckit.isa.parts import Part, application_share
from ecckit.isa.targets import choose_part
from ecckit.ref import BinaryField, PrimeField

_S = TypeVar("_S", bound="Setting")


@dataclass(frozen=True)
class Setting:
    """What every kind of request has."""

    target: Target
    mcu: str
    name: str
    timing: Timing
    optimize: str
    budget: Budget
    operands: int  # the most bytes that the operands of one call take
    max_stack: int | None  # as it was given

    @property
    def part(self) -> Part:
        return self.target.parts[self.mcu]

    @property
    def ram(self) -> int:
        """The bytes that a call's stack and operands may take together."""
        return self.part.default_ram if self.max_stack is None else self.part.most_ram

    def spare_ram(self, taken: int) -> int:
        """What any part must have beyond the bytes that a call takes, by the same rule as the budget."""
        return application_share(taken) if self.max_stack is None else self.part.ram - self.part.most_ram

    def with_operands(self: _S, operands: int) -> _S:
        """The same, with a stack budget that leaves room for operands of this many bytes."""
        stack = max(self.ram - operands, 0)
        if self.max_stack is not None:
            stack = min(stack, self.max_stack)
        is_default = stack == self.part.default_ram - operands
        budget = Budget(self.budget.flash, stack)
        return replace(self, budget=budget, operands=operands, max_stack=None if is_default else self.max_stack)

    def flags(self, name: str, default_name: str, options: Mapping[str, Any]) -> list[str]:
        """Those that differ from the defaults. `options` are as `options()` gives them, and may have more numbers."""
        numbers = [key for key in options if key not in ("optimize", "methods", "only")]
        flags = [
            ("target", self.target.name, None),
            ("mcu", self.mcu, self.target.default_part),
            ("name", name, default_name),
            ("timing", self.timing.value, Timing.CONSTANT.value),
            ("optimize", self.optimize, "speed"),
            *(("method", method, None) for method in options["methods"]),
            *((key.replace("_", "-"), options[key], None) for key in numbers),
            ("max-flash", self.budget.flash, _default_flash(self.part)),
            ("max-stack", None if self.max_stack is None else self.budget.stack, None),
            ("only", ",".join(options["only"] or ()), ""),
        ]
        return [word for flag, value, usual in flags if value != usual for word in (f"--{flag}", str(value))]


class FieldRequest(Protocol):
    """A request for the kernels of either kind of field."""

    @property
    def field(self) -> BinaryField | PrimeField: ...

    @property
    def target(self) -> Target: ...

    @property
    def mcu(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def timing(self) -> Timing: ...

    @property
    def budget(self) -> Budget: ...

    def options(self) -> dict[str, Any]: ...


def make_setting(
    target: str,
    default_name: str,
    *,
    mcu: str | None = None,
    name: str | None = None,
    timing: str = "constant",
    optimize: str = "speed",
    max_flash: int | None = None,
    max_stack: int | None = None,
) -> Setting:
    """The stack budget is provisional until `with_operands` is called."""
    part = choose_part(target, mcu)
    backend = TARGETS[part.core.isa.name]
    for option, asked, present in (("--max-flash", max_flash, part.flash), ("--max-stack", max_stack, part.ram)):
        if asked is not None and asked > present:
            raise InputError(f"{option} {asked} is more than the {present} bytes that the {part.name} has")
    if name is not None:
        check_prefix(name)
    return Setting(
        target=backend,
        mcu=part.name,
        name=default_name if name is None else name,
        timing=Timing(one_of(timing, [kind.value for kind in Timing], "timing class")),
        optimize=one_of(optimize, ("speed", "size"), "goal"),
        budget=Budget(_default_flash(part) if max_flash is None else max_flash, part.ram),
        operands=0,
        max_stack=max_stack,
    )


def element_bytes(setting: Setting | FieldRequest, field: BinaryField | PrimeField) -> int:
    word = setting.target.word_bits // 8
    return -(-field.byte_length // word) * word


def operand_bytes(setting: Setting, field: BinaryField | PrimeField, functions: Iterable[Function]) -> int:
    """The most that the operands of one of a field's functions take.

    A prepared operand counts as an element here, since its size depends on the design, and a hash's data as one block.
    """
    element = element_bytes(setting, field)
    layout = Layout(setting.target.word_bits // 8, element, 2 * element, element, field.byte_length)

    def size(function: Function) -> int:
        # Wide values are added in place, since a sum of products is their one use.
        params = function.inputs if function.name == "add_wide" else function.params
        return sum(BLOCK if param.kind is Kind.DATA else layout.size(param.kind) for param in params)

    return max(map(size, functions), default=0)


def one_of(word: str, choices: Iterable[str], what: str) -> str:
    spellings = {choice.replace("_", "-"): choice for choice in choices}
    key = word.strip().lower().replace("_", "-")
    if key not in spellings:
        near = "".join(f" (did you mean {spellings[match]}?)" for match in get_close_matches(key[:80], spellings, 1))
        raise InputError(f"there is no {what} {word[:80]!r}{near}; choose from {', '.join(spellings.values())}")
    return spellings[key]


def _default_flash(part: Part) -> int:
    return part.flash * 3 // 4


def check_methods(methods: Iterable[Method], timing: Timing) -> dict[str, Method]:
    """Returns the method that was named for each operation."""
    served: dict[str, Method] = {}
    for method in methods:
        if method.variable_because and timing is Timing.CONSTANT:
            raise Infeasible(
                f"{method.name} can't run in constant time: {method.variable_because}. Add --timing variable to use it"
            )
        for operation in method.operations:
            if served.setdefault(operation, method) is not method:
                raise InputError(
                    f"{served[operation].name} and {method.name} are both methods for {operation}; name one"
                )
    return served
