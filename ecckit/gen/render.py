"""Lays finished routines out as files, with the templates."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ecckit.contract.curve_functions import FIELD_SUFFIX
from ecckit.contract.functions import FUNCTIONS, Layout
from ecckit.contract.manifest import Kernel
from ecckit.contract.prime_functions import ANY_PRIME, prime_functions
from ecckit.contract.signature import Form, Signature
from ecckit.gen import comments
from ecckit.gen.fields.request import FieldRequest
from ecckit.gen.routine import KEY, PREFIX, Placement, Routine, closure
from ecckit.ref import PrimeField
from ecckit.ref.primes.spelling import formula
from ecckit.templating import environment

_COMMENT_WIDTH = 110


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
    montgomery: bool = False,
) -> dict[str, str]:
    """`routines` are the public ones."""
    prefix, field, assembly = request.name, request.field, request.target.assembly
    is_prime = isinstance(field, PrimeField)
    table = prime_functions(montgomery) if is_prime else request.signatures
    modulus = formula(field.modulus) if is_prime else field.spec
    declared = {
        name: (comments.declaration(prefix, table[name]), comments.contract(table[name], kernel))
        for name, kernel in kernels.items()
    }
    for name in (name for name in routines if name not in kernels):
        declared[name] = comments.for_any_prime(prefix, table[name.removesuffix(ANY_PRIME)])
    everything = (closure if assembly else _callees_first)(routines[name] for name in declared)
    names = _unique_names(everything)

    def section(routine: Routine) -> _Section:
        listing, notes, arguments = routine.listing(), list(routine.notes), routine.arguments
        public = routines.get(routine.name) is routine
        if public and routine.name in kernels:
            function, declaration = table[routine.name], declared[routine.name][0]
            notes = comments.public_notes(request, function, kernels[routine.name]) + notes
            arguments = function.argument_names
            if assembly:
                notes.insert(0, declaration)
            else:
                listing = [declaration.rstrip(";"), *listing]
        elif public:
            notes = [*declared[routine.name], *notes]
        if assembly and routine.placement is not Placement.DATA:
            listing = assembly.with_cfi(listing)
            notes = comments.with_registers(notes, assembly, routine, arguments, public)
        return _Section(
            f"{prefix}_{names[routine.key]}",
            public,
            routine.placement,
            routine.alignment,
            routine.noinline,
            [line for note in notes for line in textwrap.wrap(note, _COMMENT_WIDTH, break_on_hyphens=False)],
            KEY.sub(lambda match: names[match[0]], "\n".join(listing)).replace(PREFIX, f"{prefix}_"),
        )

    sections = [section(routine) for routine in everything]
    # A curve's command doesn't name its field's prefix.
    in_curve = prefix.endswith(FIELD_SUFFIX) and f" --name {prefix} " not in f"{command} "
    taken = {name: kernel.stack + _operand_bytes(table[name], layout) for name, kernel in kernels.items()}
    part = request.part
    needs = [(f"{prefix}_{name}", size + part.ram - part.most_ram) for name, size in taken.items()]
    indexed = {memory.value for routine in everything for memory in routine.indexed}
    context = {
        "target": request.target,
        "library": prefix.removesuffix(FIELD_SUFFIX) if in_curve else prefix,
        "ram": 0 if in_curve else max(taken.values(), default=0),
        "stacks": needs,
        "multiplier": any(routine.uses_multiplier for routine in everything),
        "indexed": indexed if request.constant_time else set(),
        "prefix": prefix,
        "macro": prefix.upper(),
        "field": field,
        "is_prime": is_prime,
        "montgomery": montgomery,
        "polynomial": textwrap.wrap(modulus.replace("+", " + ").replace("-", " - "), _COMMENT_WIDTH),
        "command": command,
        "mcu": request.mcu,
        "constant_time": request.constant_time,
        "compiled": request.target.compiled,
        "layout": layout,
        "takes_data": any(table[name].takes_data for name in kernels),
        "functions": list(declared.values()),
        "sections": sections,
        "Placement": Placement,
    }
    source = prefix + Path(request.target.template).suffixes[0]
    templates = {f"{prefix}.h": "field.h.j2", source: request.target.template}
    return {name: environment().get_template(template).render(context) for name, template in templates.items()}


def _operand_bytes(function: Signature, layout: Layout) -> int:
    """The RAM for a call's operands. A hash's data may be of any length, and isn't counted."""
    params = function.inputs if function.name == "add_wide" else function.params
    return sum(layout.size(param.form) for param in params if param.form is not Form.DATA)


def _callees_first(routines: Iterable[Routine]) -> tuple[Routine, ...]:
    return tuple(dict.fromkeys(each for routine in routines for each in (*_callees_first(routine.uses), routine)))


def _unique_names(routines: Iterable[Routine]) -> dict[str, str]:
    names, seen = {}, Counter[str]()
    for routine in routines:
        seen[routine.name] += 1
        names[routine.key] = routine.name + (f"_{seen[routine.name]}" if seen[routine.name] > 1 else "")
    return names
