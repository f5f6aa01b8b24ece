"""The definitions of one plan's library: the kernels that they call, and their flash and stack."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from ecckit.contract.curve_functions import all_sizes, usual_kernels
from ecckit.contract.hash_functions import HASHES
from ecckit.contract.prime_functions import BARE
from ecckit.contract.signature import STATES, Form, Param, Signature
from ecckit.gen.c_layer.calls import TableInterpreter
from ecckit.gen.c_layer.catalog import Catalog
from ecckit.gen.c_layer.definition import Definition, DefinitionKind, needed_by, stack_meter
from ecckit.gen.c_layer.layer import Frames
from ecckit.gen.curves.forms import FORMS
from ecckit.gen.curves.formulas import FormulaWriter
from ecckit.gen.curves.plan import CurvePlan
from ecckit.gen.curves.request import CurveRequest, tested
from ecckit.gen.curves.scalars import scalar_kernels
from ecckit.gen.sha2 import compression
from ecckit.ref.curves import parameters_of

_GAP = 48  # bytes above the secrets of portable C. The function that holds them has few registers to save
_USUAL_BITS = 256  # Most curves have this size, so their functions are measured apart, and more closely.
_BUSIEST = frozenset({"double_point"})  # Where a walk doubles, this formula makes three in four of the calls.
_DEEP = 1 << 24  # a stack that outweighs every other path


class Delegate(NamedTuple):
    """A function of a second library in the same folder, which does the work of this one's `verify`."""

    symbol: str
    flash: int
    stack: Callable[[Frames], int]


class CurveSource:
    def __init__(
        self,
        request: CurveRequest,
        plan: CurvePlan,
        interpreter: TableInterpreter | None = None,
        verifier: Delegate | None = None,
    ) -> None:
        """With an `interpreter`, the point formulas are tables for it."""
        form = FORMS[plan.curve.form]
        self.request, self.plan, self.interpreter, self._layer = request, plan, interpreter, plan.layer
        self.call_cycles = plan.layer.calls.interpreter_cycles if plan.layer.calls and interpreter else 0
        self.call_cycles //= 4 if interpreter and interpreter.left else 1
        self._alignment = max(2 * plan.layer.word_bits // 8, 4)  # of what is wiped
        self.constants = form.constants(plan, request.name.upper())
        if "self_test" in request.functions:
            self.constants.add_known_answers()
        is_usual = plan.curve.order.bit_length() == parameters_of(plan.curve).bits == _USUAL_BITS
        self.catalog = Catalog(plan.layer, request.name, self.constants.types, f" {_USUAL_BITS}" if is_usual else "")
        self.kernel_names = {f"fe_{kernel}": kernel for kernel in (*usual_kernels(plan.curve), "half", "sqrt")}
        for name in self.kernel_names:
            self.catalog.add(name, partial(_kernel, name, f"{request.name}_{name}"))
        self._add_routines()
        if verifier:
            self.catalog.add("verify_body", partial(_delegated, request.signatures["verify"], verifier))
        bare = {f"fe_{name}": f"{request.name}_fe_{BARE}{name}" for name in request.field_request.bare_kernels}
        self._formulas = FormulaWriter(self.catalog, form.costs.formulas, interpreter, bare)
        self.context: dict[str, Any] = {
            "P": request.name,
            "MACRO": request.name.upper(),
            "library": request.field_request.library,
            "plan": plan,
            "layer": plan.layer,
            "curve": plan.curve,
            "form": form,
            "constant_time": plan.constant_time,
            "size_of": self.catalog.size_of,
            **self.constants.context(),
        }
        # Where flash is short, a few lines of C stand in for the kernels that convert bytes and take roots.
        spares_kernels = (
            interpreter and self.context.get("compares_projectively") and not request.field_request.functions
        )
        context = self.context | self._definitions_context()
        context |= {"is_delegated": verifier is not None, "spares_kernels": bool(spares_kernels)}
        context["is_tabled"] = interpreter is not None
        self.catalog.read("curve/definitions.c.j2", context)
        self.definitions = self.catalog.needed(request.functions)

    def _add_routines(self) -> None:
        part, program = self.request.part, self.request.target.program
        for name in ("sha256", "sha512"):
            make = partial(compression, HASHES[name].word_bytes, program, part)
            self.catalog.add_routine(f"{name}_compress", "uint8_t *chain, const uint8_t *block", make)
        if self.plan.scalar_kernels:
            kernels, word = scalar_kernels(self.plan.curve.order, part), f"uint{self._layer.word_bits}_t"
            self.constants.add_scalar_kernels(kernels.radix)
            self.catalog.add_routine("mul_kernel", f"{word} *r, const {word} *a, const {word} *b", lambda: kernels.mul)
            self.catalog.add_routine("inv_kernel", f"{word} *r, const {word} *a", lambda: kernels.inv)

    def with_tables(self, but_busiest: bool = False) -> "CurveSource | None":
        """The same with its formulas as tables, if that takes less flash or fewer kernels. Tables lie in the code."""
        if self._layer.is_pure:
            return None
        left, tabled = _BUSIEST if but_busiest else frozenset(), self
        # A source with tables may choose other formulas, and its interpreter must suit those.
        while (interpreter := tabled._formulas.interpreter_for(tabled.definitions, left)) != tabled.interpreter:
            tabled = CurveSource(self.request, self.plan, interpreter)
        return tabled if tabled.flash() < self.flash() or tabled.kernels() != self.kernels() else None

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

    def stack_above(self, callee: str, function: str) -> int:
        """What a public function has taken by the time that it calls this definition."""
        frames = self._layer.frames[0][0]
        depth = stack_meter(frames, {callee: _DEEP})(self.catalog[f"{function}_body"]) - _DEEP
        return self._entry(function, frames) + depth + frames.headroom + self._alignment

    def depth(self, function: str, stacks: Mapping[str, int], frames: Frames) -> int:
        """The stack under the public function's own frame. If it takes a secret, it wipes that much."""
        depth = self._unaligned_depth(function, stacks, frames)
        return depth + -depth % self._alignment

    def _unaligned_depth(self, function: str, stacks: Mapping[str, int], frames: Frames) -> int:
        outside = {f"fe_{name}": ceil(frames.kernel_share * stack) for name, stack in stacks.items()}
        depth = stack_meter(frames, outside)(self.catalog[f"{function}_body"]) + frames.headroom
        if self.request.signatures[function].has_secrets:
            depth += frames.interrupt
            if "wipe" not in self._layer.support:
                depth += _GAP + (frames.allowance or 0) // 2
        return depth

    def _entry(self, function: str, frames: Frames) -> int:
        """The stack of a public function above its depth: its own frame, and that of the routine that wipes."""
        if frames.allowance is not None:
            return self._layer.entry
        public = self.catalog[function]
        wiping = sum(used.frame(frames) + self._layer.entry_slack for used in public.uses if used.name == "wipe")
        return public.frame(frames) + wiping

    def _needed(self, function: str | None) -> frozenset[Definition]:
        return needed_by(self.catalog[name] for name in ([function] if function else self.request.functions))

    def _definitions_context(self) -> dict[str, Any]:
        signatures = self.request.signatures

        def parameters(name: str) -> str:
            return c_parameters(signatures[name], self.request.name, inside=True)

        return {
            **self.constants.lengths,
            "GAP": _GAP,
            "signatures": [signatures[name] for name in self.request.functions],
            "functions": self.request.functions,
            "hashes": HASHES,
            "sizes": all_sizes(self.plan.curve),
            "STATES": STATES,
            "tested": tested(self.request),
            "stored_elements": self.constants.elements,
            "tables": partial(self.constants.add_tables, self.catalog),
            "formula": self._formulas,
            "times": self._times,
            "element": self._element,
            "parameters": parameters,
            "arguments": lambda name: ", ".join(_inner_name(param) for param in signatures[name].arguments),
            "public_parameters": lambda name: c_parameters(signatures[name], self.request.name, renames=True),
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


def _delegated(function: Signature, verifier: Delegate) -> Definition:
    prototype = f"int {verifier.symbol}({c_parameters(function, '')});"
    return Definition(
        name="verify_body",
        kind=DefinitionKind.EXTERNAL,
        spell=lambda: (
            "/* Verification has no secret, so it has faster code of its own. */\n"
            f"{prototype}\n#define verify_body {verifier.symbol}"
        ),
        symbol=verifier.symbol,
        flash=verifier.flash,
        stack=verifier.stack,
    )


def _inner_name(param: Param) -> str:
    """Inside the library, `point` is a type, and a state is its bytes."""
    return "raw" if param.name == "point" else param.name


def c_parameters(function: Signature, prefix: str, inside: bool = False, renames: bool = False) -> str:
    """`inside` is for a function's body, and `renames` for the definition of the public function."""

    def declaration(param: Param) -> str:
        name = _inner_name(param) if inside or renames else param.name
        if param.form is Form.LENGTH:
            return f"size_t {name}"
        if param.form in STATES and not inside:
            return f"{prefix}_{param.form.value} *{name}{'_structure' if renames else ''}"
        return f"uint8_t *{name}" if param in function.outputs else f"const uint8_t *{name}"

    return ", ".join(map(declaration, function.arguments)) or "void"
