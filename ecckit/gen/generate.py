"""From a request to the text of its files."""

from dataclasses import dataclass

from ecckit.contract.functions import Layout, Timing
from ecckit.contract.manifest import Kernel, Manifest
from ecckit.contract.records import digest
from ecckit.gen import render
from ecckit.gen.fields.binary.request import Request
from ecckit.gen.method import Chosen, Design
from ecckit.gen.routine import Routine, flash
from ecckit.gen.search import Budget, depth
from ecckit.gen.select import select
from ecckit.gen.setting import FieldRequest, element_bytes
from ecckit.progress import Progress


@dataclass(frozen=True)
class Output:
    manifest: Manifest
    files: dict[str, str]  # name -> text; the manifest is last
    phases: dict[str, dict[str, float]]  # each function's cycles by phase, by static count
    notes: tuple[str, ...] = ()  # for the user to read, such as a curve's weaknesses


def generate(request: Request, progress: Progress | None = None) -> Output:
    return assemble(request, select(request, progress), request.command())


def layout_of(request: FieldRequest, chosen: Chosen) -> Layout:
    size, word = request.field.byte_length, request.target.word_bits // 8
    element = element_bytes(request, request.field)
    prepared = max((design.prepared_bytes for design in chosen.values()), default=0)
    return Layout(word=word, element=element, wide=2 * element, prepared=prepared, portable=size)


def assemble(request: Request, chosen: Chosen, command: str) -> Output:
    """The files of designs that are chosen already. `command` is the one that writes them."""
    designs = {routine.name: (routine, design) for design in chosen.values() for routine in design.routines}
    routines = {name: routine for name, (routine, _) in designs.items()}
    kernels = {name: kernel_of(request, *designs[name]) for name in render.in_order(designs)}
    layout = layout_of(request, chosen)
    files = render.sources(request, command, layout, kernels, routines)
    phases = {name: routine.phases for name, routine in routines.items()}
    return finished(request, command, layout, Budget(flash(routines.values()), depth(chosen)), kernels, files, phases)


def finished(
    request: FieldRequest,
    command: str,
    layout: Layout,
    figures: Budget,
    kernels: dict[str, Kernel],
    files: dict[str, str],
    phases: dict[str, dict[str, float]],
) -> Output:
    """The files, with their manifest."""
    manifest = Manifest(
        name=request.name,
        spec=request.field.spec,
        command=command,
        target=request.target.name,
        mcu=request.mcu,
        timing=request.timing,
        options=request.options(),
        layout=layout,
        flash=figures.flash,
        stack=figures.stack,
        max_flash=request.budget.flash,
        max_stack=request.budget.stack,
        functions=kernels,
        files={name: digest(text.encode()) for name, text in files.items()},
    )
    return Output(manifest, {**files, f"{request.name}.json": manifest.dumps()}, phases)


def kernel_of(request: FieldRequest, routine: Routine, design: Design) -> Kernel:
    assert routine.constant_time or request.timing is Timing.VARIABLE
    timing = Timing.CONSTANT if routine.constant_time else Timing.VARIABLE
    return Kernel(design.method, design.description, timing, round(routine.cycles), flash([routine]), routine.stack)
