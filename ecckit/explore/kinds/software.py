"""What the kinds that run on a processor share: a trial generates one function, verifies it and measures it."""

import tempfile
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from itertools import product
from operator import itemgetter
from pathlib import Path
from typing import Any, ClassVar

from ecckit import sim
from ecckit.errors import InputError, WrongCode
from ecckit.explore.own_code import own_row
from ecckit.explore.presentation import Chart, Presentation
from ecckit.explore.published import RECORDS, is_comparable, recorded_as
from ecckit.explore.space import DesignKind, DesignPoint, DesignSubject, Entry, Given
from ecckit.gen import output
from ecckit.gen.kinds import generate, make_request
from ecckit.gen.method import Method
from ecckit.gen.output import Output
from ecckit.gen.request import GOALS, Request, find_methods, one_of
from ecckit.isa.targets import choose_part, choose_target
from ecckit.sim.tools import Tool
from ecckit.verify import Effort, FunctionReport, Library, check, measure
from ecckit.verify.library import load

OWN_CODE = ("source", "symbol", "args")
PART = ("target", "mcu", "max_flash", "max_stack", "function", "optimize", *OWN_CODE)
FIELD_FUNCTIONS = ("mul", "sqr", "inv")
# The methods that go with a design's own: a recoding, and the kernels that it calls, joined by +.
COMPANIONS = {"recoding": "{}", "kernels": "with {}", "optimize": "for {}"}
LEVELS = (0, 1, 2, 3)  # These Karatsuba levels are tried by default.
COSTS = {"cycles": "{unit}", "flash": "flash", "stack": "stack"}

_TIME = ("cycles", "simulated {unit}")
_STEPS = "Steps: the fewest {{unit}} within so much {}; dashed for variable time."
FIELD_PRESENTATION = Presentation(
    caption="{which} on the {mcu}, and gen's defaults, as simulated.",
    printed={name: name for name in ("spec", "degree", "mcu", "function", "timing", "method", *COMPANIONS)}
    | {name: name for name in ("block", "window", "karatsuba", "unroll")}
    | COSTS,
    most_printed=12,
    default_column="unroll",
    title="Field arithmetic, on {target}",
    section="{spec}: {function} on the {mcu}",
    preamble={
        "cycles": "Cycles are simulated, and not measured on a chip.",
        "instructions": "Figures in {unit} are simulated, and are not cycles.",
    },
    columns={name: name for name in ("method", "timing", *COMPANIONS)}
    | {"block": "block (bits)", "window": "window"}
    | {"karatsuba": "Karatsuba", "unroll": "unrolling", **COSTS},
    tip="{cycles:,} {unit}, {flash:,} bytes of flash, {stack:,} of stack",
    card="{flash:,} bytes of flash, {stack:,} of stack",
    charts=(
        Chart(
            "{unit} against flash",
            ("flash", "flash (bytes)"),
            _TIME,
            _STEPS.format("flash"),
            "steps",
            has_close_up=True,
        ),
        Chart("{unit} against stack", ("stack", "stack (bytes)"), _TIME, _STEPS.format("stack"), "steps"),
        Chart(
            "{unit} against block size",
            ("block", "block (bits)"),
            _TIME,
            "Lines join each method's best at each size. Designs without a block are left out.",
            "best",
        ),
    ),
    by_degree=Chart(
        "{unit} against degree",
        ("degree", "degree"),
        _TIME,
        "Each field's best design, with a line for each timing class; dashed for variable time.",
    ),
)


class SoftwareKind(DesignKind):
    """A point with no method is gen's default."""

    mode = "simulated"
    defaults: ClassVar = {"function": "mul", "timing": "constant"}
    costs = tuple(COSTS)

    def bases(self, subjects: Sequence[DesignSubject], given: Given) -> list[DesignPoint]:
        """Each part that is named, and the default part of each target that has none of those."""
        targets = [choose_target(each, None) for each in given.get("target", ())]
        parts = [choose_part(targets[0] if len(targets) == 1 else None, each) for each in given.get("mcu", ())]
        parts += [choose_part(each, None) for each in targets if all(each != part.core.isa.name for part in parts)]
        budgets = {name: given.get(name) for name in ("max_flash", "max_stack")}
        goals = [each and one_of(each, GOALS, "goal") for each in given.get("optimize", [None])]
        return [
            self.base(subject, target=part.core.isa.name, mcu=part.name, optimize=goal, **budgets)
            for subject, part, goal in product(
                subjects, {part.name: part for part in parts}.values(), dict.fromkeys(goals)
            )
        ]

    def shares(self, bases: Sequence[DesignPoint], given: Given) -> list[Given]:
        """A method that only some parts have is left out for the others, unless none of theirs is named."""
        known = [{method.name for method in self.methods(base)} for base in bases]
        named = [one_of(name, sorted(set().union(*known)), "method") for name in given.get("method", ())]
        return (
            [{**given, "method": [name for name in named if name in own] or named} for own in known]
            if named
            else [given] * len(bases)
        )

    @abstractmethod
    def methods(self, base: DesignPoint) -> Sequence[Method]:
        """All that may be named."""

    def venue(self, point: DesignPoint) -> Entry:
        part = choose_part(point["target"], point["mcu"])
        return {"mcu": part.name, "unit": part.core.unit}

    def request(self, point: DesignPoint) -> Request:
        options = dict(point.values)
        named = [options.pop(name, "") for name in ("method", "formulas", "recoding", "kernels")]
        methods = [name for each in named for name in each.split("+") if name]
        return make_request(point.subject.parsed, methods=methods, only=[options.pop("function")], **options)

    def header(self, base: DesignPoint) -> Entry:
        request = base.request()
        return {"target": request.target.name, "mcu": request.mcu, "unit": request.core.unit}

    def own_rows(self, bases: Sequence[DesignPoint], given: Given) -> list[Entry]:
        if not given.keys() & set(OWN_CODE):
            return []
        if not given.keys() >= {"source", "symbol"}:
            raise InputError("a row for your own code needs --source and --symbol")
        functions = self.functions(bases[0], given)
        if len({(base.subject, base["mcu"]) for base in bases}) > 1 or len(functions) > 1:
            raise InputError("--source is one function for one field or curve and one part, so name one of each")
        point = bases[0].at(function=functions[0], optimize=None)
        return [point.columns() | own_row(point, given["source"], given["symbol"], given.get("args"))]

    def functions(self, base: DesignPoint, given: Given) -> list[str]:
        """A field's: those that are named, or else those of the methods that are."""
        if "function" in given:
            return list(
                dict.fromkeys(one_of(name, FIELD_FUNCTIONS, "explorable function") for name in given["function"])
            )
        served = {method.operations[0] for method in self.named(base, given)}
        return [name for name in FIELD_FUNCTIONS if name in served] or ["mul"]

    def named(self, base: DesignPoint, given: Given) -> Sequence[Method]:
        return find_methods(given.get("method", ()), self.methods(base))

    def completed(self, document: Mapping[str, Any]) -> Mapping[str, Any]:
        """Results for one function on one part need not name those in each entry."""
        unsaid = {"function": "mul", "mcu": document["mcu"], "unit": document["unit"]}
        lists = ("designs", "infeasible", "failed", "published")
        return {**document, **{name: [unsaid | entry for entry in document.get(name, [])] for name in lists}}

    def missing_tools(self, target: str) -> list[Tool]:
        return sim.missing_tools(target)

    def measure(self, point: DesignPoint) -> Entry:
        function, generated = point["function"], generate(point.request())
        with tempfile.TemporaryDirectory() as name:
            output.write(Path(name), generated.files)
            library = load(Path(name), generated.manifest)
            report = check(self.to_check(library), effort=Effort.QUICK)
            if not report.ok:
                raise WrongCode(report.failures[0].message)
            checked = report.functions[function]
            cycles = self.mean_cycles(library, function, checked)
        kernel = generated.manifest.functions[function]
        return {
            "method": kernel.method,
            "default": not any(
                point[name] for name in ("method", "recoding", "kernels", "block", "karatsuba", "unroll")
            ),
            "cycles": cycles,
            "flash": checked.flash,
            "stack": checked.stack,
            "design": kernel.design,
            **self.details(point, generated),
        }

    def to_check(self, library: Library) -> Library:
        return library

    def mean_cycles(self, library: Library, function: str, checked: FunctionReport) -> int:
        if checked.min_cycles == checked.max_cycles:
            return checked.max_cycles
        return round(measure(library.folder)[0].functions[function].cycles)

    def details(self, point: DesignPoint, generated: Output) -> Entry:
        """A function that calls others has no phases, since its own would leave most of its cycles out."""
        phases, kernel = generated.phases[point["function"]], generated.manifest.functions[point["function"]]
        is_whole = point["function"] != "inv" and 2 * sum(phases.values()) > kernel.cycles
        return {"phases": {phase: round(share) for phase, share in phases.items() if round(share) and is_whole}}

    def published(self, entries: Sequence[Entry]) -> list[Entry]:
        jobs = dict.fromkeys(map(itemgetter("spec", "degree", "function", "mcu"), entries))
        return [
            {"spec": spec, "degree": degree, "timing": record.timing.value, "function": function, "mcu": mcu}
            | {"cycles": record.cycles, "source": record.source}
            for spec, degree, function, mcu in jobs
            for record in RECORDS
            if (record.target, record.spec, record.function) == (recorded_as(mcu), spec, function)
            and any(is_comparable(function, record.timing.value, entry["timing"]) for entry in entries)
        ]


def companions(named: Sequence[Method]) -> list[str | None]:
    """Each choice of one method for every operation that any is named for."""
    by_operation: dict[str, list[str]] = {}
    for method in named:
        by_operation.setdefault(method.operations[0], []).append(method.name)
    return ["+".join(choice) or None for choice in product(*by_operation.values())]


def kernels_for(function: str, functions: Sequence[str], named: Sequence[Method]) -> list[str | None]:
    """In a field, a method for none of the explored functions is for something that they use."""
    used = {"mul": {"reduce"}, "sqr": {"reduce", "mul"}, "inv": {"reduce", "mul", "sqr"}}
    others = [method for method in named if set(functions).isdisjoint(method.operations)]
    for method in others:
        if all(used[name].isdisjoint(method.operations) for name in functions):
            raise InputError(
                f"{method.name} is no method for {' or '.join(functions)}; add {method.operations[0]} to --function"
            )
    return companions([method for method in others if not used[function].isdisjoint(method.operations)])
