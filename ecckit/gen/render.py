"""Lays finished routines out as files, with the templates."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ecckit.contract.curve_functions import FIELD_SUFFIX
from ecckit.contract.functions import FUNCTIONS, LONGEST_DATA, Function, Kind, Layout, Timing
from ecckit.contract.manifest import Kernel
from ecckit.contract.prime_functions import ANY_PRIME, PRIME_FUNCTIONS
from ecckit.gen.routine import KEY, PREFIX, Placement, Routine, closure
from ecckit.gen.setting import FieldRequest
from ecckit.gen.unwind import with_cfi
from ecckit.ref import BinaryField
from ecckit.templating import environment

_PARAMS = {
    Kind.ELEMENT: "{prefix}_t {name}",
    Kind.WIDE: "{prefix}_wide_t {name}",
    Kind.PREPARED: "{prefix}_prepared_t {name}",
    Kind.BYTES: "uint8_t {name}[{macro}_BYTES]",
    Kind.BLOCK: "uint8_t {name}[16]",
    Kind.DATA: "uint8_t *{name}",
}
_COMMENT_WIDTH = 110
_ANY_PRIME_CONTRACT = (
    "As {}, but p is u * 2^(32 * words - 16) + 1 and R is 2^(32 * words), for a u of 16 bits and 2 to 64 words."
)


@dataclass(frozen=True)
class _Section:
    symbol: str
    public: bool
    placement: Placement
    alignment: int
    noinline: bool
    notes: list[str]
    body: str


def in_order(functions: Iterable[str]) -> list[str]:
    """The order in which functions are shown."""
    return sorted(functions, key=list(FUNCTIONS).index)


def sources(
    request: FieldRequest,
    command: str,
    layout: Layout,
    kernels: Mapping[str, Kernel],
    routines: Mapping[str, Routine],
) -> dict[str, str]:
    """`routines` are the public ones."""
    prefix, field = request.name, request.field
    table = FUNCTIONS if isinstance(field, BinaryField) else PRIME_FUNCTIONS
    declarations = {name: _declaration(prefix, table[name]) for name in kernels}
    contracts = {name: _contract(table[name], kernel) for name, kernel in kernels.items()}
    for name in (name for name in routines if name not in kernels):
        function = table[name.removesuffix(ANY_PRIME)]
        declarations[name] = _declaration_for_any_prime(prefix, function)
        contracts[name] = _ANY_PRIME_CONTRACT.format(function.name)
    everything = (_callees_first if request.target.compiled else closure)(routines[name] for name in declarations)
    names = _unique_names(everything)

    def section(routine: Routine) -> _Section:
        listing = routine.listing()
        if not request.target.compiled and routine.placement is not Placement.DATA:
            listing = with_cfi(request.target.name, listing)
        body = KEY.sub(lambda match: names[match[0]], "\n".join(listing)).replace(PREFIX, f"{prefix}_")
        public = routines.get(routine.name) is routine
        notes = list(routine.notes)
        if public and routine.name not in kernels:
            notes = [declarations[routine.name], contracts[routine.name]]
        elif public:
            kernel = kernels[routine.name]
            length = f" for {LONGEST_DATA} bytes" if table[routine.name].takes_data else ""
            figures = f"{kernel.cycles} cycles{length} by static count, {kernel.stack} bytes of stack."
            if request.target.compiled:
                figures = f"At -Os, at most {kernel.flash} bytes of code and {kernel.stack} of stack, by estimate."
                body = f"{declarations[routine.name].rstrip(';')}\n{body}"
            notes = [
                *[declarations[routine.name]] * (not request.target.compiled),
                contracts[routine.name],
                f"{kernel.method}: {kernel.design}.",
                figures,
                *notes,
            ]
        lines = [line for note in notes for line in textwrap.wrap(note, _COMMENT_WIDTH, break_on_hyphens=False)]
        return _Section(
            f"{prefix}_{names[routine.key]}",
            public,
            routine.placement,
            routine.alignment,
            routine.noinline,
            lines,
            body,
        )

    sections = [section(routine) for routine in everything]
    # A curve's command doesn't name its field's prefix.
    in_curve = prefix.endswith(FIELD_SUFFIX) and f" --name {prefix} " not in f"{command} "
    taken = {name: kernel.stack + _operand_bytes(table[name], layout) for name, kernel in kernels.items()}
    part = request.target.parts[request.mcu]
    needs = [(f"{prefix}_{name}", size + part.ram - part.most_ram) for name, size in taken.items()]
    indexed = {memory.value for routine in everything for memory in routine.indexed}
    context = {
        "target": request.target,
        "library": prefix.removesuffix(FIELD_SUFFIX) if in_curve else prefix,
        "ram": 0 if in_curve else max(taken.values(), default=0),
        "stacks": needs,
        "multiplier": any(routine.uses_multiplier for routine in everything),
        "indexed": indexed if request.timing is Timing.CONSTANT else set(),
        "prefix": prefix,
        "macro": prefix.upper(),
        "field": field,
        "is_prime": table is PRIME_FUNCTIONS,
        "polynomial": textwrap.wrap(field.spec.replace("+", " + "), _COMMENT_WIDTH),
        "command": command,
        "mcu": request.mcu,
        "constant_time": request.timing is Timing.CONSTANT,
        "compiled": request.target.compiled,
        "layout": layout,
        "takes_data": any(table[name].takes_data for name in kernels),
        "functions": [(declarations[name], contracts[name]) for name in declarations],
        "sections": sections,
        "Placement": Placement,
    }
    source = prefix + Path(request.target.template).suffixes[0]
    templates = {f"{prefix}.h": "field.h.j2", source: request.target.template}
    return {name: environment().get_template(template).render(context) for name, template in templates.items()}


def _operand_bytes(function: Function, layout: Layout) -> int:
    """The RAM for a call's operands. A hash's data may be of any length, and isn't counted."""
    params = function.inputs if function.name == "add_wide" else function.params
    return sum(layout.size(param.kind) for param in params if param.kind is not Kind.DATA)


def _callees_first(routines: Iterable[Routine]) -> tuple[Routine, ...]:
    return tuple(dict.fromkeys(each for routine in routines for each in (*_callees_first(routine.uses), routine)))


def _unique_names(routines: Iterable[Routine]) -> dict[str, str]:
    names, seen = {}, Counter[str]()
    for routine in routines:
        seen[routine.name] += 1
        names[routine.key] = routine.name + (f"_{seen[routine.name]}" if seen[routine.name] > 1 else "")
    return names


def _declaration(prefix: str, function: Function) -> str:
    params = [
        ("" if param is function.output else "const ")
        + _PARAMS[param.kind].format(name=param.name, prefix=prefix, macro=prefix.upper())
        for param in function.params
    ]
    params += ["size_t len"] * function.takes_data + ["uint16_t c"] * function.takes_factor
    return f"{'int' if function.returns_int else 'void'} {prefix}_{function.name}({', '.join(params)});"


def _declaration_for_any_prime(prefix: str, function: Function) -> str:
    inputs = "".join(f"const uint8_t *{param.name}, " for param in function.inputs)
    return f"void {prefix}_{function.name}{ANY_PRIME}(uint8_t *r, {inputs}uint16_t u, uint8_t words);"


def _contract(function: Function, kernel: Kernel) -> str:
    sentences = [f"{function.summary}."]
    if function.output:
        overlap = f"may be {' or '.join(function.aliases)}" if function.aliases else "must not overlap an input"
        sentences.append(f"{function.output.name} {overlap}.")
    if kernel.timing is Timing.VARIABLE:
        sentences.append("VARIABLE TIME.")
    return " ".join(sentences)
