"""Elliptic curves over binary and prime fields. `ecckit.ref` exports what is public."""

from ecckit.ref.curves.choosing import any_curve
from ecckit.ref.curves.curve import Curve, Point
from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.kinds import BinaryCurve, GlvCurve, MontgomeryCurve, PrimeCurve, WeierstrassCurve, parameters_of
from ecckit.ref.curves.koblitz import Koblitz
from ecckit.ref.curves.rfc import EdwardsCurve, RfcCurve, XdhCurve
from ecckit.ref.curves.spec import names_curve

__all__ = [
    "BinaryCurve",
    "Curve",
    "CurveForm",
    "EdwardsCurve",
    "GlvCurve",
    "Koblitz",
    "MontgomeryCurve",
    "Point",
    "PrimeCurve",
    "RfcCurve",
    "WeierstrassCurve",
    "XdhCurve",
    "any_curve",
    "names_curve",
    "parameters_of",
]
