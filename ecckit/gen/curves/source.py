"""The definitions of one plan's library: the kernels that they call, and their flash and stack."""

from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import Any

from ecckit.contract.curve_functions import CURVE_FUNCTIONS, usual_kernels
from ecckit.contract.signature import Form, Signature
from ecckit.gen.c_layer.calls import TableInterpreter
from ecckit.gen.c_layer.catalog import Catalog
from ecckit.gen.c_layer.definition import Definition, DefinitionKind, needed_by, stack_meter
from ecckit.gen.c_layer.layer import Frames
from ecckit.gen.curves.forms import FORMS
from ecckit.gen.curves.formulas import FormulaWriter
from ecckit.gen.curves.plan import CurvePlan
from ecckit.gen.curves.request import CurveRequest, tested

_GAP = 48  # bytes above the secrets of portable C. The function that holds them has few registers to save
_DEEP = 1 << 24  # a stack that outweighs every other path


class CurveSource:
    def __init__(self, request: CurveRequest, plan: CurvePlan, interpreter: TableInterpreter | None = None) -> None:
        """With an `interpreter`, the point formulas are tables for it."""
        form = FORMS[plan.curve.form]
        self.request, self.plan, self._layer = request, plan, plan.layer
        self.call_cycles = plan.layer.calls.interpreter_cycles if plan.layer.calls and interpreter else 0
        self._alignment = max(2 * plan.layer.word_bits // 8, 4)  # of what is wiped
        self.constants = form.constants(plan, request.name.upper())
        self.catalog = Catalog(plan.layer, request.name, self.constants.types)
        self.kernel_names = {f"fe_{kernel}": kernel for kernel in usual_kernels(plan.curve)}
        for name in self.kernel_names:
            self.catalog.add(name, partial(_kernel, name, f"{request.name}_{name}"))
        self._formulas = FormulaWriter(self.catalog, form.costs.formulas, interpreter)
        self.context: dict[str, Any] = {
            "P": request.name,
            "MACRO": request.name.upper(),
            "plan": plan,
            "layer": plan.layer,
            "curve": plan.curve,
            "form": form,
            "constant_time": plan.constant_time,
            "size_of": self.catalog.size_of,
            **self.constants.context(),
        }
        self.catalog.read("curve/definitions.c.j2", self.context | self._definitions_context())
        self.definitions = self.catalog.needed(request.functions)

    def with_tables(self) -> "CurveSource | None":
        """The same with its formulas as tables, if that takes less flash."""
        interpreter = self._formulas.interpreter_for(self.definitions)
        tabled = interpreter and CurveSource(self.request, self.plan, interpreter)
        return tabled if tabled and tabled.flash() < self.flash() else None

    def kernels(self, function: str | None = None) -> list[str]:
        """The field's functions that this one calls, or that any does."""
        names = {each.name for each in self._needed(function)}
        return [kernel for name, kernel in self.kernel_names.items() if name in names]

    def flash(self, function: str | None = None) -> int:
        """Of one function or all, without the kernels."""
        return sum(each.flash for each in self._needed(function))

    def stack(
        self, stacks: Mapping[str, int], function: str | None = None, allowance: int = 0, frames: Frames | None = None
    ) -> int:
        """Of one function or the deepest, given the stack of each kernel. `self_test` counts as `allowance` less.

        It is for -Os, unless the `frames` of another level are given.
        """
        frames = frames or self._layer.frames[0][0]
        totals = (
            self._entry(name, frames) + self.depth(name, stacks, frames) - (allowance if name == "self_test" else 0)
            for name in ([function] if function else self.request.functions)
        )
        return max(totals, default=0)

    def stack_left(self, kernel: str, budget: int, allowance: int) -> int:
        """The most that a kernel may take, under each of its callers."""
        frames, rooms = self._layer.frames[0][0], []
        for name in self.request.functions:
            if kernel in self.kernels(name):
                room = budget + (allowance if name == "self_test" else 0) - self._entry(name, frames)
                above = self._unaligned_depth(name, {kernel: _DEEP}, frames) - _DEEP
                rooms.append(room - room % self._alignment - above)
        return min(rooms)

    def depth(self, function: str, stacks: Mapping[str, int], frames: Frames) -> int:
        """The stack under the public function's own frame. If it takes a secret, it wipes that much."""
        depth = self._unaligned_depth(function, stacks, frames)
        return depth + -depth % self._alignment

    def _unaligned_depth(self, function: str, stacks: Mapping[str, int], frames: Frames) -> int:
        outside = {f"fe_{name}": ceil(frames.kernel_share * stack) for name, stack in stacks.items()}
        depth = stack_meter(frames, outside)(self.catalog[f"{function}_body"]) + frames.headroom
        if CURVE_FUNCTIONS[function].has_secrets:
            depth += frames.interrupt
            if "wipe" not in self._layer.support:
                depth += _GAP + (frames.allowance or 0) // 2
        return depth

    def _entry(self, function: str, frames: Frames) -> int:
        """The stack of a public function above its depth: its own frame, and that of the routine that wipes."""
        if frames.allowance is not None:
            return self._layer.entry
        public = self.catalog[function]
        return public.frame(frames) + sum(used.frame(frames) for used in public.uses if used.name == "wipe")

    def _needed(self, function: str | None) -> frozenset[Definition]:
        return needed_by(self.catalog[name] for name in ([function] if function else self.request.functions))

    def _definitions_context(self) -> dict[str, Any]:
        def parameters(name: str) -> str:
            return c_parameters(CURVE_FUNCTIONS[name], inside=True)

        return {
            **self.constants.lengths,
            "GAP": _GAP,
            "signatures": [CURVE_FUNCTIONS[name] for name in self.request.functions],
            "tested": tested(self.request),
            "stored_elements": self.constants.elements,
            "tables": partial(self.constants.add_tables, self.catalog),
            "formula": self._formulas,
            "times": self._times,
            "element": self._element,
            "parameters": parameters,
            "arguments": lambda name: ", ".join(each for _, each in _arguments(CURVE_FUNCTIONS[name], inside=True)),
            "body": lambda name: f"static NOINLINE int {name}_body({parameters(name)})",
        }

    def _times(self, value: str, factor: int, signed: bool = True) -> str:
        """C for a product. Where the CPU may lack a multiplier, it is by Horner's rule on the factor's signed bits.

        Each step is hidden, so that the compiler doesn't make a call of its library out of them.
        """
        if self._layer.multiplies and not self._layer.portable:
            return f"{value} * {factor}"
        value, sign, factor, terms = f"(mask)({value})", "-" if factor < 0 else "", abs(factor), []
        while factor > 1:
            digit = 0 if factor % 2 == 0 else 1 if factor == 3 else 2 - factor % 4
            shift = ((factor - digit) & (digit - factor)).bit_length() - 1
            terms.append((shift, digit))
            factor = factor - digit >> shift
        text = value
        for shift, digit in reversed(terms):
            text = f"$hide((mask)({text} << {shift}))"
            text = f"$hide({text} {'+' if digit > 0 else '-'} {value})" if digit else text
        return f"{sign}(int){text}" if signed else text

    def _element(self, kind: str, array: str, index: str) -> str:
        """C for a pointer to an array's element."""
        if self._layer.multiplies:
            return f"({array} + {index})"
        const, size = "const " if kind.startswith("const") else "", self.catalog.size_of(kind)
        return f"({kind} *)({const}void *)(({const}uint8_t *){array} + {self._times(index, size, signed=False)})"


def _kernel(name: str, symbol: str) -> Definition:
    """The short name of one of the field's functions. The field's own search gives its flash and stack."""
    return Definition(
        name=name, kind=DefinitionKind.DECLARATION, spell=lambda: f"#define {name} {symbol}", symbol=symbol
    )


def _arguments(function: Signature, inside: bool) -> list[tuple[str, str]]:
    """The type and the name of each. Inside the library, `point` is a type."""
    arguments = []
    for param in function.params:
        name = "raw" if inside and param.name == "point" else param.name
        arguments.append(("uint8_t *" if param is function.output else "const uint8_t *", name))
        if param.form is Form.STRING:
            arguments.append(("size_t ", f"{name}_len"))
    return arguments


def c_parameters(function: Signature, inside: bool = False) -> str:
    return ", ".join(kind + name for kind, name in _arguments(function, inside)) or "void"
