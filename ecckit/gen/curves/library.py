"""From a curve's request to the text of its files."""

from dataclasses import replace

from ecckit import __version__
from ecckit.contract.curve_functions import curve_functions
from ecckit.contract.manifest import Kernel, Manifest
from ecckit.contract.records import digest
from ecckit.gen.curves.files import cautions, render
from ecckit.gen.curves.forms import FORMS
from ecckit.gen.curves.policy import Choice, costs, select
from ecckit.gen.curves.request import CurveRequest, tested
from ecckit.gen.fields.library import layout_of
from ecckit.gen.output import Output
from ecckit.gen.routine import flash
from ecckit.progress import Progress
from ecckit.ref.curves import parameters_of
from ecckit.ref.curves.spec import to_toml


def generate(request: CurveRequest, progress: Progress | None = None) -> Output:
    choice, asked, parameters = select(request, progress), request.field_request, parameters_of(request.curve)
    files, field_output = render(choice.source, choice.stacks), None
    if choice.kernels:
        field_output = FORMS[request.curve.form].assemble(asked, choice.kernels, request.command())
        files |= {name: field_output.files[name] for name in field_output.manifest.files}
    if not parameters.is_named:
        files[request.spec] = (
            f"# SPDX-License-Identifier: MIT-0\n# Written by ecckit {__version__}.\n{to_toml(parameters)}"
        )
    manifest = Manifest(
        name=request.name,
        spec=request.curve.name,
        command=request.command(),
        target=asked.target.name,
        mcu=asked.mcu,
        timing=asked.timing,
        options=request.options(),
        layout=layout_of(asked, choice.kernels),
        flash=choice.figures.flash,
        stack=choice.figures.stack,
        max_flash=asked.budget.flash,
        max_stack=asked.budget.stack + request.self_test_allowance,
        functions={name: _kernel(choice, name) for name in request.functions},
        files={name: digest(text.encode()) for name, text in files.items()},
        curve=parameters.spec,
        kernels=field_output.manifest if field_output else None,
    )
    files[f"{request.name}.json"] = manifest.dumps()
    return Output(manifest, files, field_output.phases if field_output else {}, tuple(cautions(request)))


def _kernel(choice: Choice, name: str) -> Kernel:
    source, plan, request = choice.source, choice.source.plan, choice.source.request
    calls = tested(request) if name == "self_test" else [name]
    own = replace(request, functions=tuple(calls))
    method, design = "c", curve_functions(request.curve)[name].summary
    if own.multiplies_points or own.multiplies_base:
        method = plan.method if own.multiplies_points else plan.base_method
        design = plan.describe(point=own.multiplies_points, base=own.multiplies_base)
    if name == "self_test":
        calls.append(calls[-1])  # Where it verifies, it does so twice.
    cycles = sum(map(costs(plan, choice.kernels, source.call_cycles).function, calls))
    kernels = flash(choice.kernels[kernel].main for kernel in source.kernels(name))
    stack = source.stack(choice.stacks, name)
    return Kernel(method, design, request.field_request.timing, round(cycles), source.flash(name) + kernels, stack)
