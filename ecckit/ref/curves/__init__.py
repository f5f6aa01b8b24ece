"""Elliptic curves over binary and prime fields. `ecckit.ref` exports what is public."""

from ecckit.ref.curves.curve import Curve, Point
from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.kinds import BinaryCurve, GlvCurve, MontgomeryCurve, PrimeCurve, any_curve, parameters_of
from ecckit.ref.curves.koblitz import Koblitz
from ecckit.ref.curves.spec import names_curve
from ecckit.ref.field import BinaryField
from ecckit.ref.primes import PrimeField, names_prime

__all__ = [
    "BinaryCurve",
    "Curve",
    "CurveForm",
    "GlvCurve",
    "Koblitz",
    "MontgomeryCurve",
    "Point",
    "PrimeCurve",
    "any_curve",
    "field_or_curve",
    "names_curve",
    "parameters_of",
]


def field_or_curve(spec: str) -> BinaryField | PrimeField | Curve:
    """Whichever a command's SPEC names."""
    if names_curve(spec):
        return any_curve(spec)
    return PrimeField(spec) if names_prime(spec) else BinaryField(spec)
