"""One call of one function, on operands that the user gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ecckit.contract.manifest import Manifest
from ecckit.contract.signature import Form
from ecckit.contract.subject import Kind
from ecckit.errors import InputError, WrongCode
from ecckit.ref import PrimeField
from ecckit.verify.callee import callee_of, model_for
from ecckit.verify.curve.answers import code_name
from ecckit.verify.harness import PLAIN_CALLER, Case, Harness
from ecckit.verify.library import Library, curve_of, field_of, load, select
from ecckit.verify.model import Values
from ecckit.verify.prime.residues import Residues
from ecckit.verify.spelling import Spelling

_CONVERSIONS = ("encode", "decode", "to_bytes", "from_bytes")


@dataclass(frozen=True)
class Run:
    manifest: Manifest
    function: str
    output: list[str]  # as `Spelling.show` gives it
    returned: int | None
    cycles: int
    stack: int
    matches_model: bool
    error: str | None = None  # the header's name for what a curve's function returned, if it refused


def run(folder: Path, function: str, operands: Sequence[str], name: str | None = None, raw: bool = False) -> list[Run]:
    """Call `function` of each prefix that has it, on big-endian hex. Code that breaks a rule raises WrongCode.

    A prime field's arithmetic takes and gives ordinary residues, or with `raw` what the kernel itself does.
    """
    selected = select(folder, name, [function])
    chosen, [function] = [manifest for manifest, _ in selected], selected[0][1]
    if raw and not any(manifest.kind is Kind.PRIME_FIELD for manifest in chosen):
        raise InputError("--raw is for the functions of prime fields, where it means the kernels' own form")
    try:
        calls = [SingleCall(manifest, function, operands, raw) for manifest in chosen]
    except InputError as error:
        if len(chosen) == 1:
            raise
        raise InputError(f"{error}\nThe folder holds {', '.join(m.name for m in chosen)}; --name picks one.") from None
    return [call.run(load(folder, manifest)) for call, manifest in zip(calls, chosen, strict=True)]


class SingleCall:
    """Reads the operands at once, so that bad ones are refused before anything is built."""

    def __init__(self, manifest: Manifest, function: str, operands: Sequence[str], raw: bool) -> None:
        if not curve_of(manifest):
            field_of(manifest)
        signature, model = manifest.signature(function), model_for(manifest, function)
        self._manifest, self._function = manifest, function
        self._spelling = Spelling(manifest.subject, signature, model)
        if function == "prepare":  # The harness always uses what it prepared.
            self._values: Values = (1, *self._spelling.read(signature.inputs, operands))
        elif function == "key_init":
            self._values = (0, *self._spelling.read(signature.inputs, operands), b"")
        else:
            self._values = self._spelling.read(model.params, operands)
        if function == "scale_add" and len(self._values[0]) != len(self._values[1]):
            raise InputError(
                f"R has {len(self._values[0])} bytes and A has {len(self._values[1])}; give as many of each"
            )
        # The kernels' form, if this function's operands and result are to be converted to it and back.
        field, self._residues = manifest.subject.model, None
        if isinstance(field, PrimeField) and not raw and function not in _CONVERSIONS:
            self._residues = Residues(field, raw=True, plain=not manifest.montgomery)
        if self._residues:
            self._values = tuple(
                _encoded(self._residues, param.name.upper(), value) if param.form is Form.ELEMENT else value
                for param, value in zip(model.params, self._values, strict=True)
            )

    def run(self, library: Library) -> Run:
        manifest, values = self._manifest, self._values
        harness = Harness(callee_of(library, self._function))
        harness.callee.require()
        if harness.admit(values) != values:
            label, length = harness.signature.inputs[-1].name.upper(), harness.model.length(values)
            raise InputError(f"{label} has {length} bytes, and the RAM of the {manifest.mcu} holds {harness.longest}")
        _, outcome, reply, violation, _, is_refusal = harness.run(Case(values, PLAIN_CALLER))
        if reply is None:
            assert violation
            raise WrongCode(violation.message)
        output = self._spelling.show(outcome.output)
        if self._residues and output:
            output = [f"{self._residues.decode(reply.output):0{2 * self._residues.field.byte_length}x}"]
        name = code_name(outcome.returned) if is_refusal else None
        error = name and f"{manifest.name.upper()}_{name}"
        return Run(
            manifest, self._function, output, reply.returned, outcome.cycles, outcome.stack, not violation, error
        )


def _encoded(form: Residues, label: str, value: int) -> int:
    if value >= form.field.modulus:
        raise InputError(f"{label} is not reduced modulo {form.field.spec}; only with --raw may it be larger")
    return form.encode(value)
