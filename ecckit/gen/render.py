"""Lays finished routines out as files, with the templates."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from ecckit.contract.functions import FUNCTIONS, Layout
from ecckit.contract.manifest import Kernel
from ecckit.contract.prime_functions import ANY_PRIME, BARE, prime_functions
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


class Heading(NamedTuple):
    """What is said of a public routine."""

    declaration: str
    notes: Sequence[str]
    arguments: Sequence[str]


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
    prefix, field = request.name, request.field
    is_prime = isinstance(field, PrimeField)
    table = prime_functions(montgomery) if is_prime else request.signatures
    modulus = formula(field.modulus) if is_prime else field.spec
    declared = {
        name: (comments.declaration(prefix, table[name]), comments.contract(table[name], kernel))
        for name, kernel in kernels.items()
    }
    for name in (name for name in routines if name not in kernels):
        declared[name] = comments.for_any_prime(prefix, table[name.removesuffix(ANY_PRIME)])

    def heading(name: str) -> Heading:
        if name not in kernels:
            return Heading("", declared[name], routines[name].arguments)
        notes = comments.public_notes(request, table[name], kernels[name])
        return Heading(declared[name][0], notes, table[name].argument_names)

    public = {routines[name]: (name, heading(name)) for name in declared}
    context = code_context(request, prefix, command, public)

    def taken(sizes: Layout) -> dict[str, int]:
        return {name: kernel.stack + sizes.operand_bytes(table[name], 0) for name, kernel in kernels.items()}

    # A prepared key lives long, so the linker has most likely counted it among the globals.
    part, on_stack = request.part, taken(replace(layout, key=0))
    needs = [(f"{prefix}_{name}", size + part.ram - part.most_ram) for name, size in on_stack.items()]
    context |= {
        "banner": "banner.j2",
        "header": f"{prefix}.h",
        "ram": 0 if request.library else max(taken(layout).values(), default=0),
        "stacks": needs,
        "macro": prefix.upper(),
        "field": field,
        "is_prime": is_prime,
        "montgomery": montgomery,
        "polynomial": textwrap.wrap(modulus.replace("+", " + ").replace("-", " - "), _COMMENT_WIDTH),
        "layout": layout,
        "takes_data": any(table[name].takes_data for name in kernels),
        "functions": list(declared.values()),
    }
    source = prefix + Path(request.target.template).suffixes[0]
    templates = {f"{prefix}.h": "field.h.j2", source: request.target.template}
    return {name: environment().get_template(template).render(context) for name, template in templates.items()}


def code_context(
    request: FieldRequest, prefix: str, command: str, public: Mapping[Routine, tuple[str, Heading]]
) -> dict[str, Any]:
    """What a target's template needs to lay out these routines, each with its name, and all that they use."""
    assembly = request.target.assembly
    everything = (closure if assembly else _callees_first)(public)
    names = _unique_names(everything) | {routine.key: name for routine, (name, _) in public.items()}

    def section(routine: Routine) -> _Section:
        declaration, notes, arguments = public[routine][1] if routine in public else ("", (), routine.arguments)
        listing, notes = routine.listing(), [*notes, *routine.notes]
        if declaration and assembly:
            notes.insert(0, declaration)
        elif declaration:
            listing = [declaration.rstrip(";"), *listing]
        if assembly and routine.placement is not Placement.DATA:
            listing = assembly.with_cfi(listing)
            notes = comments.with_registers(notes, assembly, routine, arguments, routine in public)
        return _Section(
            f"{prefix}_{names[routine.key]}",
            routine in public or routine.name.startswith(BARE),
            routine.placement,
            routine.alignment,
            routine.noinline,
            [line for note in notes for line in textwrap.wrap(note, _COMMENT_WIDTH, break_on_hyphens=False)],
            KEY.sub(lambda match: names[match[0]], "\n".join(listing)).replace(PREFIX, f"{prefix}_"),
        )

    indexed = {memory.value for routine in everything for memory in routine.indexed}
    return {
        "target": request.target,
        "library": request.library or prefix,
        "multiplier": any(routine.uses_multiplier for routine in everything),
        "indexed": indexed if request.constant_time else set(),
        "prefix": prefix,
        "command": command,
        "mcu": request.mcu,
        "part": request.part,
        "constant_time": request.constant_time,
        "compiled": request.target.compiled,
        "sections": [section(routine) for routine in everything],
        "Placement": Placement,
    }


def _callees_first(routines: Iterable[Routine]) -> tuple[Routine, ...]:
    return tuple(dict.fromkeys(each for routine in routines for each in (*_callees_first(routine.uses), routine)))


def _unique_names(routines: Iterable[Routine]) -> dict[str, str]:
    names, seen = {}, Counter[str]()
    for routine in routines:
        seen[routine.name] += 1
        names[routine.key] = routine.name + (f"_{seen[routine.name]}" if seen[routine.name] > 1 else "")
    return names
