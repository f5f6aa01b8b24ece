"""What a command is about: a binary field, a prime field or a curve.

`parse_subject` is the one place that decides which of them a spec names. The rest of ecckit is handed a `Subject`, and
looks its `kind`, or a curve's `form`, up in a table.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any

from ecckit.errors import InputError
from ecckit.ref import BinaryField, Curve, PrimeField, any_curve
from ecckit.ref.curves import names_curve, parameters_of
from ecckit.ref.curves.spec import CurveSpec
from ecckit.ref.primes.spec import is_lone_prime, names_prime


class Kind(Enum):
    BINARY_FIELD = "binary field"
    PRIME_FIELD = "prime field"
    CURVE = "curve"


@dataclass(frozen=True)
class Subject:
    kind: Kind
    model: BinaryField | PrimeField | Curve

    @property
    def curve(self) -> Curve:
        """The model of a subject that is known to be a curve."""
        assert isinstance(self.model, Curve)
        return self.model

    @property
    def field(self) -> BinaryField | PrimeField:
        """The field itself, or the one that a curve lies over."""
        return self.model.field if isinstance(self.model, Curve) else self.model

    @property
    def field_subject(self) -> "Subject":
        return parse_subject(self.field)

    @property
    def spec(self) -> str:
        """The canonical spelling of a field, or the name of a curve."""
        return self.curve.name if self.kind is Kind.CURVE else self.field.spec

    @property
    def prefix(self) -> str:
        """The default prefix of C symbols and files."""
        return parameters_of(self.curve).prefix if self.kind is Kind.CURVE else self.field.name


SubjectSpec = CurveSpec | int | BinaryField | PrimeField | Curve | Subject
_MODELS: dict[Kind, Callable[[Any], BinaryField | PrimeField | Curve]] = {
    Kind.BINARY_FIELD: BinaryField,
    Kind.PRIME_FIELD: PrimeField,
    Kind.CURVE: any_curve,
}


def parse_subject(spec: SubjectSpec, kind: Kind | None = None) -> Subject:
    """The subject that a text, a degree, a curve file, that file's keys or a model names. Raises InputError.

    A caller that needs one kind of subject, or has it on record, passes that as `kind`.
    """
    if isinstance(spec, Subject):
        return spec
    kind = kind or kind_of(spec)
    try:
        return Subject(kind, _MODELS[kind](spec))
    except InputError as error:
        if kind is Kind.BINARY_FIELD and isinstance(spec, str) and is_lone_prime(spec):
            hint = f"write p={spec.strip()}" if len(spec) <= 40 else "write p= before it"
            raise InputError(f"{error}. This number is prime: for its prime field, {hint}") from None
        raise


def kind_of(spec: SubjectSpec) -> Kind:
    """The kind that a spec is meant as. This is quick, and the spec may still be one that is refused."""
    match spec:
        case Subject():
            return spec.kind
        case str() if names_curve(spec):
            return Kind.CURVE
        case str() if names_prime(spec):
            return Kind.PRIME_FIELD
        case PrimeField():
            return Kind.PRIME_FIELD
        case str() | int() | BinaryField():
            return Kind.BINARY_FIELD
    return Kind.CURVE
