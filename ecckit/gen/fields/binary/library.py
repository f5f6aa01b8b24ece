"""From a binary field's request to the text of its files."""

from ecckit.gen import render
from ecckit.gen.fields.binary.policy import select
from ecckit.gen.fields.binary.request import BinaryRequest
from ecckit.gen.fields.library import kernel_of, layout_of, noting_left_out, with_manifest
from ecckit.gen.method import Chosen
from ecckit.gen.output import Output
from ecckit.gen.routine import flash
from ecckit.gen.search import Budget, depth
from ecckit.progress import Progress


def generate(request: BinaryRequest, progress: Progress | None = None) -> Output:
    return noting_left_out(assemble(request, select(request, progress), request.command()), request)


def assemble(request: BinaryRequest, chosen: Chosen, command: str) -> Output:
    """The files of designs that are chosen already. `command` is the one that writes them."""
    designs = {routine.name: (routine, design) for design in chosen.values() for routine in design.routines}
    routines = {name: routine for name, (routine, _) in designs.items()}
    kernels = {name: kernel_of(request, *designs[name]) for name in render.in_order(designs)}
    layout = layout_of(request, chosen)
    files = render.sources(request, command, layout, kernels, routines)
    phases = {name: routine.phases for name, routine in routines.items()}
    return with_manifest(
        request, command, layout, Budget(flash(routines.values()), depth(chosen)), kernels, files, phases
    )
