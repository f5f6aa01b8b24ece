"""A function that is ready to be called. The harness and the prover know the code under test only through this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ecckit.contract import claims
from ecckit.contract.functions import SELECT, Timing
from ecckit.contract.hash_functions import HASH_FUNCTIONS
from ecckit.contract.manifest import Manifest
from ecckit.contract.signature import OPAQUE, WORD_ARRAYS, Form, Param, Signature
from ecckit.contract.subject import Kind, Subject
from ecckit.errors import WrongCode
from ecckit.ref import Curve, PrimeField
from ecckit.ref.curves.rfc import RfcCurve
from ecckit.sim.machine import Build, Machine, Variant
from ecckit.verify.binary.model import binary_model
from ecckit.verify.curve.hashes import Sha2Model
from ecckit.verify.curve.model import CurveModel
from ecckit.verify.curve.rfc_model import RfcModel
from ecckit.verify.library import Library
from ecckit.verify.model import FunctionModel
from ecckit.verify.prime.model import PrimeModel
from ecckit.verify.prime.residues import Residues
from ecckit.verify.selection import SelectModel

_LONG = {"sqrt": 5_000_000, "inv": 50_000_000}  # cycles past which these get as few cases as a curve's functions do


def _residues(manifest: Manifest) -> Residues:
    field = manifest.subject.field
    assert isinstance(field, PrimeField)
    return Residues(field, raw=True, plain=not manifest.montgomery)


def _prime_model(field: PrimeField, signature: Signature, manifest: Manifest) -> FunctionModel:
    is_long = signature.name in _LONG and manifest.functions[signature.name].cycles > _LONG[signature.name]
    return PrimeModel(_residues(manifest), signature, manifest.layout.sizes, is_long)


def _curve_model(curve: Curve, signature: Signature, manifest: Manifest) -> FunctionModel:
    if signature.name in HASH_FUNCTIONS:
        return Sha2Model(signature)
    if isinstance(curve, RfcCurve):
        return RfcModel(curve, signature, False, manifest.functions)
    return CurveModel(curve, signature, manifest.is_first_release, manifest.functions)


_MODELS: Mapping[Kind, Callable[..., FunctionModel]] = {
    Kind.BINARY_FIELD: lambda field, signature, manifest: binary_model(field, signature, manifest.layout.sizes),
    Kind.PRIME_FIELD: _prime_model,
    Kind.CURVE: _curve_model,
}


CONTEXT = "ctx"  # the extra memory that a set-up call fills


class Extra(NamedTuple):
    """An argument of someone else's function that is no operand: a number, or a pointer to `size` bytes."""

    name: str
    number: int = 0
    counts: int = 0  # if given, the number is the length of the data, in units of this many bytes
    size: int = 0
    data: bytes | None = None  # None is garbage
    is_written: bool = False


class Overwritten(NamedTuple):
    """An input whose place the result takes. If the result is the longer, the rest starts as zeros."""

    param: Param

    @property
    def name(self) -> str:
        return self.param.name


Slot = Param | Overwritten | Extra


class SetUp(NamedTuple):
    """A function that is called first: before each call if it takes a pointer, and otherwise once."""

    symbol: str
    order: tuple[Slot, ...]


@dataclass(frozen=True, kw_only=True)
class Callee:
    """One function in one build, and what it promises."""

    machine: Machine
    build: Build
    variant: Variant
    symbol: str
    subject: Subject
    signature: Signature
    model: FunctionModel
    word: int  # the alignment of arrays of words, in bytes
    constant_time: bool
    max_stack: int
    # The generator's own figures and method, where there are any.
    cycles: int = 0
    stack: int | None = None
    method: str = ""
    residues: Residues | None = None  # the form of a prime field's elements
    partner: "Callee | None" = None  # the other of two functions that make and use an opaque operand
    # Someone else's function may use static variables, and may take its operands in another way.
    is_foreign: bool = False
    order: tuple[Slot, ...] | None = None  # its arguments
    setup: SetUp | None = None
    byte_places: Callable[[int], Sequence[int]] | None = None  # for a size: the significance of each byte in memory

    @property
    def name(self) -> str:
        return self.signature.name

    @property
    def is_defined(self) -> bool:
        return self.machine.program.exports(self.symbol)

    @property
    def flash(self) -> int:
        return self.machine.program.flash([self.symbol] if self.is_defined else [])

    @cached_property
    def arguments(self) -> tuple[Slot, ...]:
        return self.signature.arguments if self.order is None else self.order

    @cached_property
    def buffers(self) -> tuple[Extra, ...]:
        """The memory that it and its set-up get besides the operands."""
        slots = (*self.arguments, *(self.setup.order if self.setup else ()))
        return tuple(dict.fromkeys(slot for slot in slots if isinstance(slot, Extra) and slot.size))

    @cached_property
    def steps(self) -> tuple["Callee", ...]:
        """The calls of one case. A prepared operand is opaque, so it is always made and then used."""
        if self.partner is None:
            return (self,)
        return (self, self.partner) if self.signature.params[0].form in OPAQUE else (self.partner, self)

    def alignment(self, form: Form) -> int:
        return self.word if form in WORD_ARRAYS or (self.is_foreign and form is Form.BLOCK) else 1

    def require(self) -> None:
        for step in self.steps:
            if not step.is_defined:
                raise WrongCode(f"no source file defines {step.symbol} as a global symbol")


def model_for(manifest: Manifest, name: str) -> FunctionModel:
    if name == SELECT.name:
        return SelectModel(manifest.subject.field.bits, SELECT, manifest.layout.sizes)
    return _MODELS[manifest.kind](manifest.subject.model, manifest.signature(name), manifest)


def callee_of(library: Library, name: str) -> Callee:
    """The function of this name, which the library's manifest lists."""
    callee = _alone(library, name)
    partners = [_alone(library, needed) for needed in callee.signature.needs]
    return replace(callee, partner=partners[0]) if partners else callee


def _alone(library: Library, name: str) -> Callee:
    manifest = library.manifest
    signature, kernel = claims.promised(manifest, manifest.signature(name)), manifest.functions[name]
    return Callee(
        machine=library.machine,
        build=library.build,
        variant=library.variant,
        symbol=manifest.symbol(name),
        subject=manifest.subject,
        signature=signature,
        model=model_for(manifest, name),
        word=manifest.layout.word,
        constant_time=signature.has_secrets and Timing.CONSTANT in (manifest.timing, kernel.timing),
        max_stack=manifest.max_stack,
        cycles=kernel.cycles,
        stack=None if library.build.every_level else kernel.stack,  # the figure for C holds at one level only
        method=kernel.method,
        residues=_residues(manifest) if manifest.kind is Kind.PRIME_FIELD else None,
    )
