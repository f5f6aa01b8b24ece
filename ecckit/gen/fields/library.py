"""The layout and the manifest of a field's library, of either kind."""

from dataclasses import replace

from ecckit.contract.functions import Layout, Timing
from ecckit.contract.manifest import Kernel, Manifest
from ecckit.contract.records import digest
from ecckit.gen.fields.request import FieldRequest
from ecckit.gen.method import Chosen, Design
from ecckit.gen.output import Output
from ecckit.gen.routine import Routine, flash
from ecckit.gen.search import Budget


def layout_of(request: FieldRequest, chosen: Chosen) -> Layout:
    size, word = request.field.byte_length, request.target.word_bits // 8
    element = request.element_bytes
    prepared = max((design.prepared_bytes for design in chosen.values()), default=0)
    key = max((design.key_bytes for design in chosen.values()), default=0)
    return Layout(word=word, element=element, wide=2 * element, prepared=prepared, portable=size, key=key)


def with_manifest(
    request: FieldRequest,
    command: str,
    layout: Layout,
    figures: Budget,
    kernels: dict[str, Kernel],
    files: dict[str, str],
    phases: dict[str, dict[str, float]],
    montgomery: bool = False,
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
        montgomery=montgomery,
        files={name: digest(text.encode()) for name, text in files.items()},
    )
    return Output(manifest, {**files, f"{request.name}.json": manifest.dumps()}, phases)


def noting_left_out(output: Output, request: FieldRequest, reason: str = "") -> Output:
    """Adds a note on the functions that the request asked for and that the output lacks."""
    missing = [name for name in request.functions if name not in output.manifest.functions]
    if not missing:
        return output
    reason = reason or "the budgets have no room"
    return replace(output, notes=(*output.notes, f"{', '.join(missing)}: left out, since {reason}. --only can name it"))


def kernel_of(request: FieldRequest, routine: Routine, design: Design) -> Kernel:
    assert routine.constant_time or request.timing is Timing.VARIABLE
    timing = Timing.CONSTANT if routine.constant_time else Timing.VARIABLE
    return Kernel(design.method, design.description, timing, round(routine.cycles), flash([routine]), routine.stack)
