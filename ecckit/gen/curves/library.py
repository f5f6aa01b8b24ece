"""From a curve's request to the text of its files."""

from dataclasses import replace

from ecckit import __version__
from ecckit.contract.functions import Timing
from ecckit.contract.manifest import Kernel, Manifest
from ecckit.contract.records import digest
from ecckit.gen.curves.files import cautions, render
from ecckit.gen.curves.policy import Choice, costs, select
from ecckit.gen.curves.request import CurveRequest, tested
from ecckit.gen.curves.verifier import verify_cycles, with_verifier
from ecckit.gen.fields.library import layout_of
from ecckit.gen.output import Output
from ecckit.gen.routine import flash
from ecckit.progress import Progress
from ecckit.ref.curves import parameters_of
from ecckit.ref.curves.spec import to_toml


def generate(request: CurveRequest, progress: Progress | None = None) -> Output:
    asked, parameters, command = request.field_request, parameters_of(request.curve), request.command()
    choice, verifier = with_verifier(select(request, progress), progress)
    files, field_output = _files(choice, command)
    if verifier:
        files |= _files(verifier, command)[0]
    if not parameters.is_named:
        files[request.spec] = (
            f"# SPDX-License-Identifier: MIT-0\n# Written by ecckit {__version__}.\n{to_toml(parameters)}"
        )
    manifest = Manifest(
        name=request.name,
        spec=request.curve.name,
        command=command,
        target=asked.target.name,
        mcu=asked.mcu,
        timing=asked.timing,
        options=request.options(),
        layout=layout_of(asked, choice.kernels),
        flash=choice.figures.flash,
        stack=choice.figures.stack,
        max_flash=asked.budget.flash,
        max_stack=asked.budget.stack + request.self_test_allowance,
        functions={name: _kernel(choice, name, verifier) for name in request.functions},
        files={name: digest(text.encode()) for name, text in files.items()},
        curve=parameters.spec,
        kernels=field_output.manifest if field_output else None,
    )
    files[f"{request.name}.json"] = manifest.dumps()
    return Output(manifest, files, field_output.phases if field_output else {}, tuple(cautions(request)))


def _files(choice: Choice, command: str) -> tuple[dict[str, str], Output | None]:
    """The library's sources with its field's, and all that is known of that field if it has any kernel."""
    source, field = choice.source, None
    if choice.kernels:
        field = choice.supply.assemble(source.request.field_request, choice.kernels, command)
        source.constants.montgomery = field.manifest.montgomery
    own = {name: field.files[name] for name in field.manifest.files} if field else {}
    return render(source, choice.stacks, command) | own, field


def _kernel(choice: Choice, name: str, verifier: Choice | None) -> Kernel:
    source, request = choice.source, choice.source.request
    calls = tested(request) if name == "self_test" else [name]
    own = replace(request, functions=tuple(calls))
    plan = verifier.source.plan if verifier and name == "verify" else source.plan
    method, design = "c", request.signatures[name].summary
    if own.multiplies_points or own.multiplies_base:
        method = plan.method if own.multiplies_points else plan.base_method
        design = plan.describe(point=own.multiplies_points, base=own.multiplies_base)
    if name == "self_test":
        calls.append(calls[-1])  # Where it verifies, it does so twice.
    estimate = costs(request, source.plan, choice.kernels, source.call_cycles).function
    cycles = sum(verify_cycles(verifier) if verifier and call == "verify" else estimate(call) for call in calls)
    kernels = flash(choice.kernels[kernel].main for kernel in source.kernels(name))
    stack = source.stack(choice.stacks, name)
    timing = Timing.VARIABLE if own.verifies and name != "self_test" else request.timing
    return Kernel(method, design, timing, round(cycles), source.flash(name) + kernels, stack)
