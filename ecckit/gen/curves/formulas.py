"""Turns a point formula into a routine that calls the field's kernels, working in place wherever it can.

A template gives the formula's name in `ref/curves`, and a block with its equation:

    {% call formula("double_xz", dict(p="xz_point"), "double_x",
        inputs=["p->x", "p->z", A], outputs=["p->x", "p->z"]) %}
    p = 2p.
    {% endcall %}

Each parameter is an element, or points to a structure of elements. Inputs listed as `spare` may be overwritten.
"""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from types import ModuleType
from typing import NamedTuple

from ecckit.gen.c_layer.calls import (
    MOST_PARAMETERS,
    AssembledRoutine,
    CallList,
    ElementAddress,
    FieldCall,
    TableInterpreter,
)
from ecckit.gen.c_layer.catalog import Catalog
from ecckit.gen.c_layer.definition import Definition, DefinitionKind
from ecckit.ref.curves.formula import Formula, Operand, Residue, Step, Term, record

STORED = "@"  # before the name of an input that is a constant in flash
_INTERPRETER = "interpret"
_BOUNDS = "Bounds: each element is one that the field's functions accept. What is written overlaps no other operand."
_VALUES = {"add": "{} + {}", "sub": "{} - {}", "mul": "{} * {}", "sqr": "{}^2", "half": "{} / 2"}
_WIDTH = 114


class FormulaBook:
    """The formulas of one module in `ref/curves`, by name, as lists of steps."""

    def __init__(self, module: ModuleType, kind: type[Term | Residue]) -> None:
        self.record: Callable[..., Formula] = cache(
            lambda name, *inputs: record(getattr(module, name), *inputs, kind=kind)
        )


class PlacedCall(NamedTuple):
    callee: str  # the name of a definition
    places: tuple[str, ...]  # as C writes them. The first gets the result
    equation: str


class FormulaWriter:
    def __init__(
        self, catalog: Catalog, book: FormulaBook, interpreter: TableInterpreter | None, bare: Mapping[str, str]
    ) -> None:
        """With an `interpreter`, each formula is a table for it, but those that it leaves.

        `bare` has the symbol of each kernel's body that saves no register.
        """
        self._bare = bare
        self._catalog, self._book, self._interpreter, self._writer = catalog, book, interpreter, catalog.layer.calls
        self._lists: dict[str, CallList] = {}  # of the formulas in assembly that were used so far
        if interpreter:
            catalog.add(_INTERPRETER, partial(self._define_interpreter, interpreter))

    def interpreter_for(self, definitions: Sequence[Definition], left: frozenset[str]) -> TableInterpreter | None:
        """One that can run those of these definitions that are formulas in assembly, and aren't to be left."""
        if not (routines := [self._lists[each.name] for each in definitions if each.name in self._lists.keys() - left]):
            return None
        called = {call.callee for routine in routines for call in routine.calls}
        return TableInterpreter(
            self._catalog.support_symbol(_INTERPRETER),
            {each.symbol: each.name for each in definitions if each.symbol in called},
            max(routine.temporary_bytes for routine in routines),
            routines[0].element_bytes,
            left,
        )

    def __call__(
        self,
        name: str,
        parameters: Mapping[str, str],
        formula: str,
        *,
        inputs: Sequence[Operand],
        outputs: Sequence[str],
        spare: Sequence[str] = (),
        caller: Callable[[], str],
    ) -> str:
        def calls() -> tuple[tuple[PlacedCall, ...], int]:
            return place(self._book.record(formula, *inputs), tuple(outputs), tuple(spare))

        def head(symbol: str) -> str:
            written = {each.partition("->")[0] for each in (*outputs, *spare)}
            return f"void {symbol}({', '.join(_parameter(*each, each[0] in written) for each in parameters.items())})"

        if self._writer:
            self._catalog.add(name, lambda: self._in_assembly(name, parameters, head, caller(), *calls()))
        else:
            self._catalog.function(name, caller=lambda: self._in_c(head(name), caller(), *calls()))
        return ""

    def _in_c(self, head: str, equation: str, calls: Sequence[PlacedCall], temporaries: int) -> str:
        lines = [self._catalog.declare("fe", *(f"t{n}" for n in range(temporaries)))] if temporaries else []
        lines += [f"${callee}({', '.join(places)});" for callee, places, _ in calls]
        return "\n".join([_comment(equation), f"static NOINLINE {head}", "{", *(f"    {line}" for line in lines), "}"])

    def _in_assembly(
        self,
        name: str,
        parameters: Mapping[str, str],
        head: Callable[[str], str],
        equation: str,
        calls: Sequence[PlacedCall],
        temporaries: int,
    ) -> Definition:
        catalog, symbol = self._catalog, self._catalog.support_symbol(name)
        assert self._writer
        assert len(parameters) <= MOST_PARAMETERS
        addresses = {f"t{n}": ElementAddress(0, n) for n in range(temporaries)}
        for base, (parameter, kind) in enumerate(parameters.items(), 1):
            places = [parameter] if kind == "fe" else [f"{parameter}->{member}" for member in catalog[kind].members]
            addresses |= {each: ElementAddress(base, element) for element, each in enumerate(places)}
        addressed = tuple(
            FieldCall(
                catalog[callee].symbol, tuple(map(addresses.__getitem__, used)), about, self._bare.get(callee, "")
            )
            for callee, used, about in calls
        )
        self._lists[name] = routine = CallList(tuple(parameters), temporaries, catalog.size_of("fe"), addressed)
        if self._interpreter and name not in self._interpreter.left:
            code, callees = self._writer.tabled(routine, f".L{symbol}_table", self._interpreter), [_INTERPRETER]
        else:
            code, callees = self._writer.direct(routine), [call.callee for call in calls]
        types = [kind for kind in parameters.values() if kind != "fe"]
        text = f"{_comment(equation)}\n{head(symbol)};\n#define {name} {symbol}"
        return self._definition(name, text, f"{head(name)}: {equation}", code, [*types, *callees])

    def _define_interpreter(self, interpreter: TableInterpreter) -> Definition:
        assert self._writer
        names = list(interpreter.callees.values())
        about = (
            "Runs a formula from its table. A call is four bytes: the callee's number, and three operands. The "
            f"callees, from 1, are {', '.join(names)}; 0 ends the table. An operand is 16 times its element plus twice "
            "its base, where base 0 is the temporaries, and bases 1 to 4 are the formula's arguments."
        )
        return self._definition(_INTERPRETER, "", about, self._writer.interpreter(interpreter), names)

    def _definition(self, name: str, text: str, about: str, code: AssembledRoutine, uses: Sequence[str]) -> Definition:
        return Definition(
            name=name,
            kind=DefinitionKind.ASSEMBLY,
            spell=lambda: text,
            symbol=self._catalog.support_symbol(name),
            uses=tuple(self._catalog[each] for each in dict.fromkeys(uses)),
            flash=code.flash,
            variables=code.stack,
            assembly=lambda: (_comment(about, _BOUNDS, code.registers), code.lines),
        )


def _parameter(name: str, kind: str, is_written: bool) -> str:
    declaration = f"fe {name}" if kind == "fe" else f"{kind} *{name}"
    return declaration if is_written else f"const {declaration}"


def _comment(*paragraphs: str) -> str:
    lines = [line for text in paragraphs for line in textwrap.wrap(" ".join(text.split()), _WIDTH)]
    return f"/* {lines[0]} */" if len(lines) == 1 else "\n * ".join(["/*", *lines]) + "\n */"


@cache
def place(formula: Formula, outputs: tuple[str, ...], spare: tuple[str, ...]) -> tuple[tuple[PlacedCall, ...], int]:
    """Gives each value a place. Returns the calls, and the number of temporaries, which are named from t0."""
    steps = _with_fetches(formula.steps)
    born = {step.result: index for index, step in enumerate(steps)}
    dies: dict[Operand, int] = {operand: index for index, step in enumerate(steps) for operand in step.operands}
    dies |= dict.fromkeys(formula.outputs, len(steps))
    wanted = dict(zip(formula.outputs, outputs, strict=True))
    needed_at = {where: born.get(str(value), len(steps)) for value, where in wanted.items()}
    homes: dict[Operand, str] = {each: each for each in formula.inputs if isinstance(each, str) and each not in born}
    places, temporaries, calls = [*outputs, *spare], list[str](), list[PlacedCall]()

    def place_for(step: Step, now: int) -> str:
        taken = {where for value, where in homes.items() if dies.get(value, -1) > now}
        own = [homes[operand] for operand in step.operands if operand in homes]
        for where in (wanted.get(step.result), *own, *places, *temporaries):
            leaves_in_time = where not in needed_at or dies[step.result] <= needed_at[where]
            is_ours = where in places or where in temporaries
            if where and is_ours and where not in taken and (where == wanted.get(step.result) or leaves_in_time):
                return where
        temporaries.append(f"t{len(temporaries)}")
        return temporaries[-1]

    for now, step in enumerate(steps):
        result, sources = place_for(step, now), [homes[each] for each in step.operands if isinstance(each, str)]
        homes[step.result] = result
        calls += _calls(step, result, sources)
    for value, result in wanted.items():
        assert homes[value] == result or homes[value] not in outputs, "one copy would undo another"
        calls += _copy(result, homes[value])
    return tuple(calls), len(temporaries)


def _calls(step: Step, result: str, sources: Sequence[str]) -> list[PlacedCall]:
    """The callees other than kernels are the templates' `helper` functions, so that each takes only elements."""
    if step.operation == "fetch":
        table = step.result.removeprefix(STORED)
        return [PlacedCall(f"load_{table.lower()}", (result,), f"{result} = {table}")]
    if step.operation == "mul_small":
        return [PlacedCall("times_constant", (result, *sources), f"{result} = {sources[0]} * {step.operands[1]}")]
    if 1 in step.operands:
        return [*_copy(result, sources[0]), PlacedCall("add_one", (result,), f"{result} += 1")]
    value = _VALUES[step.operation].format(*sources)
    return [PlacedCall(f"fe_{step.operation}", (result, *sources), f"{result} = {value}")]


def _copy(result: str, source: str) -> list[PlacedCall]:
    return [] if result == source else [PlacedCall("fe_copy", (result, source), f"{result} = {source}")]


def _with_fetches(steps: Sequence[Step]) -> list[Step]:
    """Each constant is brought into RAM just before its first use."""
    result: list[Step] = []
    for step in steps:
        for operand in step.operands:
            fetch = Step(str(operand), "fetch", ())
            if fetch.result.startswith(STORED) and fetch not in result:
                result.append(fetch)
        result.append(step)
    return result
