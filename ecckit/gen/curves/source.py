"""The C layer of one plan: its text, the kernels that it calls, and its flash and stack."""

import textwrap
from collections.abc import Iterable, Mapping
from functools import cached_property
from math import ceil
from typing import Any

from ecckit.contract.curve_functions import CURVE_FUNCTIONS, CurveFunction, Form, curve_functions, sizes, usual_kernels
from ecckit.gen.c_layer.layer import Frames
from ecckit.gen.c_layer.units import Unit, Units
from ecckit.gen.curves.families import family_of
from ecckit.gen.curves.plan import Plan
from ecckit.gen.curves.request import Request, tested
from ecckit.ref.curves import ecdsa, parameters_of
from ecckit.ref.curves.refusal import Reason
from ecckit.ref.curves.standard import STANDARD
from ecckit.templating import environment

_WIDTH = 114
_ALIGNMENT = 8  # of what is wiped
_GAP = 48  # bytes above the secrets of portable C. The function that holds them has few registers to save
_DEEP = 1 << 24  # a stack that outweighs every other path
_SIZES = {
    Form.SCALAR: "a private key, or any number mod n",
    Form.COORD: "a coordinate, or a shared secret",
    Form.POINT: "x then y",
    Form.PUBLIC_KEY: "4, x and y",
    Form.COMPRESSED: "2 or 3, and x",
    Form.SIGNATURE: "r then s",
    Form.DER: "the longest signature in DER",
    Form.SEED: "for keygen",
    Form.RANDOM: "for blinding",
}
_ERRORS = {
    Reason.SCALAR: "a scalar is out of range, or a seed is not random",
    Reason.ENCODING: "a wrong tag or length, in SEC 1 or DER",
    Reason.POINT: "a point is unreduced, off the curve or outside the subgroup",
    Reason.INFINITY: "the result is the point at infinity",
    Reason.SIGNATURE: "the signature is not valid",
    Reason.SELF_TEST: "a known answer came out wrong",
    Reason.MEMORY: "too little stack is left above the program's variables, so nothing was computed",
}
_X_ONLY_SIZES = {Form.POINT: "x alone", Form.PUBLIC_KEY: "x alone"}
_X_ONLY_ERRORS = {Reason.ENCODING: "a wrong length", Reason.POINT: "an x is not under p"}


def cautions(request: Request) -> list[str]:
    parameters = parameters_of(request.curve)
    weaknesses = [f"{parameters.name}: {weakness}." for weakness in parameters.weaknesses()]
    return [*weaknesses, family_of(request.curve).caution]


class Source:
    def __init__(self, request: Request, plan: Plan) -> None:
        self.request, self.plan, self._layer = request, plan, plan.layer
        self._constants = family_of(plan.curve).constants(plan, request.name.upper())
        self._units = self._read(filled=())
        self._bodies = [f"{function}_body" for function in request.functions]

    def kernels(self, function: str | None = None) -> list[str]:
        """The field's functions that this one calls, or that any does."""
        names = self._units.names([f"{function}_body"] if function else self._bodies)
        return [kernel for kernel in usual_kernels(self.request.curve) if f"fe_{kernel}" in names]

    def flash(self, function: str | None = None) -> int:
        """Of one function or all, without the kernels."""
        roots = self._symbols([function] if function else self.request.functions)
        return self._public.flash(roots) + sum(self._layer.support[name][0] for name in self._support_used(roots))

    def stack(self, kernels: Mapping[str, int], function: str | None = None, allowance: int = 0) -> int:
        """Of one function or the deepest, given the stack of each kernel. `self_test` counts as `allowance` less."""
        return self._deepest(kernels, [function] if function else self.request.functions, allowance, aligned=True)

    def stack_left(self, kernel: str, budget: int, allowance: int) -> int:
        """The most that a kernel may take, under its deepest caller. The allowance is a multiple of the alignment."""
        above = self._deepest({kernel: _DEEP}, self.request.functions, allowance, aligned=False) - _DEEP
        return budget - (budget - self._layer.entry) % _ALIGNMENT - above

    def _deepest(self, kernels: Mapping[str, int], functions: Iterable[str], allowance: int, aligned: bool) -> int:
        depths = {name: self._depth(name, kernels, self._layer.frames[0][0], aligned) for name in functions}
        if "self_test" in depths:
            depths["self_test"] -= allowance
        return max((depth + self._layer.entry for depth in depths.values()), default=0)

    def files(self, kernels: Mapping[str, int]) -> dict[str, str]:
        request, prefix, get = self.request, self.request.name, environment().get_template
        functions = [self._describe(curve_functions(request.curve)[name], kernels) for name in request.functions]
        context = {**self._context, "functions": functions, **self._header_context(bool(kernels))}
        loose = (
            self._depth(name, kernels, self._layer.frames[-1][0]) + self._layer.entry for name in request.functions
        )
        context |= {"stack": self.stack(kernels), "loose_stack": max(loose, default=0)}
        taken = self.stack(kernels, allowance=request.self_test_allowance) + request.kernels.operands
        context |= {"ram_taken": taken, "spare_ram": request.kernels.spare_ram(taken)}
        files = {f"{prefix}.h": get("curve/curve.h.j2").render(context)}
        if request.functions:
            units = self._read(filled=self._units.names(self._bodies))
            units.extend(get("curve/public.c.j2").render(context))
            files[f"{prefix}.c"] = get("curve/curve.c.j2").render(context, units=self._guarded(units))
        if support := self._support_used(self._symbols(request.functions)):
            template = get(f"{request.kernels.target.name}/support.S.j2")
            files[f"{prefix}_support.S"] = template.render(context, support=support)
        return files

    def _read(self, filled: Iterable[str]) -> Units:
        text = environment().get_template("curve/units.c.j2")
        definitions = self._constants.definitions(filled)
        return Units(
            text.render(self._context, constants=definitions), self._layer, {**self._constants.sizes, "GAP": _GAP}
        )

    @cached_property
    def _public(self) -> Units:
        units = self._read(filled=())
        functions = [self._describe(CURVE_FUNCTIONS[name], {}) for name in self.request.functions]
        units.extend(environment().get_template("curve/public.c.j2").render(self._context, functions=functions))
        return units

    def _symbols(self, functions: Iterable[str]) -> list[str]:
        return [f"{self.request.name}_{function}" for function in functions]

    def _outside(self, routine: str) -> str:
        return f"{self.request.name}_support_{routine}"

    def _support_used(self, roots: Iterable[str]) -> list[str]:
        names = self._public.names(roots)
        return [name for name in self._layer.support if self._outside(name) in names]

    def _depth(self, function: str, kernels: Mapping[str, int], frames: Frames, aligned: bool = True) -> int:
        """The stack under the public function's own frame. If it takes a secret, it wipes that much."""
        outside = {f"fe_{name}": ceil(frames.kernel_share * stack) for name, stack in kernels.items()}
        outside |= {self._outside(name): stack for name, (_, stack) in self._layer.support.items()}
        depth = self._units.stack(f"{function}_body", outside, frames.frame)
        if CURVE_FUNCTIONS[function].has_secrets:
            depth += frames.interrupt + (0 if self._layer.support else _GAP + frames.frame // 2)
        return depth + -depth % _ALIGNMENT * aligned

    def _guarded(self, units: Units) -> list[str]:
        """What only guarded functions use is under their guards too, or the compiler would warn of it."""
        guards: dict[Unit, set[str | None]] = {}
        for name in self.request.functions:
            for unit in units.needed(self._symbols([name])):
                guards.setdefault(unit, set()).add(self._guard(CURVE_FUNCTIONS[name]))
        texts: list[str] = []
        for unit in units.needed(self._symbols(self.request.functions)):
            is_line = unit.text.startswith("#define") and "\n" not in unit.text
            if None not in guards[unit] and not is_line:
                condition = " || ".join(f"defined({guard})" for guard in sorted(map(str, guards[unit])))
                texts.append(f"#if {condition}\n{unit.text}\n#endif")
            elif is_line and texts and all(line.startswith("#define") for line in texts[-1].splitlines()):
                texts[-1] += f"\n{unit.text}"
            else:
                texts.append(unit.text)
        return texts

    def _guard(self, function: CurveFunction) -> str | None:
        guard = function.guard(self.request.constant_time)
        return guard and f"{self.request.name.upper()}_{guard}"

    def _describe(self, function: CurveFunction, kernels: Mapping[str, int]) -> dict[str, Any]:
        [symbol], macro = self._symbols([function.name]), self.request.name.upper()
        fixed = [param for param in function.params if param.form is not Form.STRING]
        lengths = ", ".join(f"{param.name} {macro}_{param.form.value}" for param in fixed if param.name != "random")
        summary = textwrap.wrap(f"{function.summary}." + f" Sizes: {lengths}." * bool(lengths), _WIDTH)
        return {
            "name": function.name,
            "summary": "\n   ".join(summary),
            "guard": self._guard(function),
            "declaration": f"int {symbol}({_parameters(function)})",
            "definition": f"int {symbol}({_parameters(function, inside=True)})",
            "arguments": ", ".join(name for _, name in _arguments(function, inside=True)),
            "output": function.output and function.output.name,
            "output_size": function.output and function.output.form.value,
            "wipes": function.has_secrets,
            "depths": [[self._depth(function.name, kernels, each) for each in row] for row in self._layer.frames],
        }

    def _header_context(self, has_kernels: bool) -> dict[str, Any]:
        curve, prefix = self.request.curve, b""
        if standard := STANDARD.get(curve.name):
            identifiers = (bytes.fromhex("2a8648ce3d0201"), bytes([0x2B, 0x81, 4, 0, standard.arc]))
            algorithm, size = b"".join(ecdsa.der_item(6, each) for each in identifiers), sizes(curve)[Form.PUBLIC_KEY]
            prefix = ecdsa.der_item(0x30, ecdsa.der_item(0x30, algorithm) + ecdsa.der_item(3, bytes(1 + size)))[:-size]
        about, errors = (_SIZES | _X_ONLY_SIZES, _ERRORS | _X_ONLY_ERRORS) if curve.x_only else (_SIZES, _ERRORS)
        return {
            "has_kernels": has_kernels,
            "sizes": [(form.value, size, about[form]) for form, size in sizes(curve).items()],
            "errors": [(reason.name, reason.value, errors[reason]) for reason in Reason],
            "key_prefix": textwrap.wrap(", ".join(f"{byte:#04x}" for byte in prefix), _WIDTH - 4),
            "cautions": [line for caution in cautions(self.request) for line in textwrap.wrap(caution, _WIDTH)],
            "command": self.request.command(),
            "mcu": self.request.kernels.mcu,
            "target": self.request.kernels.target,
            "ram": self.request.kernels.part.ram,
            "most_stack": self.request.kernels.part.most_ram - self.request.kernels.operands,
            "indexed": self._indexed(),
        }

    def _indexed(self) -> list[str]:
        """The memories in which constant-time code looks things up by secrets."""
        secret_bodies = [f"{name}_body" for name in self.request.functions if CURVE_FUNCTIONS[name].has_secrets]
        names, indexed = self._units.names(secret_bodies) if self.plan.constant_time else set(), []
        if not self._layer.scans_ram and names & {"multiply", "multiply_base", "climb"}:
            indexed.append("RAM")
        if not self._layer.scans_flash and names & {"BASE_TABLES", "BASE_TABLE"}:
            indexed.append("flash")
        return indexed

    @cached_property
    def _context(self) -> dict[str, Any]:
        plan, curve = self.plan, self.plan.curve
        return {
            "P": self.request.name,
            "MACRO": self.request.name.upper(),
            "plan": plan,
            "layer": plan.layer,
            "curve": curve,
            "constant_time": plan.constant_time,
            "kernels": usual_kernels(curve),
            "tested": tested(self.request),
            **self._constants.context(),
            "entry_bytes": self._constants.sizes["affine"],
            "gap": _GAP,
            "times": self._times,
            "element": self._element,
            "body": lambda name: f"static APART int {name}_body({_parameters(CURVE_FUNCTIONS[name], inside=True)})",
        }

    def _times(self, value: str, factor: int, signed: bool = True) -> str:
        """Where the CPU may lack a multiplier, it is by Horner's rule on the factor's signed bits.

        Each step is hidden, so that the compiler doesn't make a call of its library out of them.
        """
        if self._layer.multiplies and not self.request.kernels.target.compiled:
            return f"{value} * {factor}"
        value, sign, factor, terms = f"(mask)({value})", "-" * (factor < 0), abs(factor), []
        while factor > 1:
            digit = (2 - factor % 4 if factor != 3 else 1) * (factor & 1)
            shift = ((factor - digit) & (digit - factor)).bit_length() - 1
            terms.append((shift, digit))
            factor = factor - digit >> shift
        text = value
        for shift, digit in reversed(terms):
            text = f"hide((mask)({text} << {shift}))"
            text = f"hide({text} {'+' if digit > 0 else '-'} {value})" if digit else text
        return f"{sign}(int){text}" if signed else text

    def _element(self, kind: str, array: str, index: str) -> str:
        """A pointer to an array's element."""
        if self._layer.multiplies:
            return f"({array} + {index})"
        const, size = "const " * kind.startswith("const"), self._constants.sizes[kind.split()[-1]]
        return f"({kind} *)({const}void *)(({const}uint8_t *){array} + {self._times(index, size, signed=False)})"


def _arguments(function: CurveFunction, inside: bool) -> list[tuple[str, str]]:
    """Inside the library, `point` is a type."""
    arguments = []
    for param in function.params:
        name = "raw" if inside and param.name == "point" else param.name
        arguments.append(("uint8_t *" if param is function.output else "const uint8_t *", name))
        arguments += [("size_t ", f"{name}_len")] * (param.form is Form.STRING)
    return arguments


def _parameters(function: CurveFunction, inside: bool = False) -> str:
    return ", ".join(kind + name for kind, name in _arguments(function, inside)) or "void"
