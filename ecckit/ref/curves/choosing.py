"""From a spec to the class that suits its curve."""

from ecckit.ref.curves.curve import Curve
from ecckit.ref.curves.kinds import BinaryCurve, GlvCurve, MontgomeryCurve, WeierstrassCurve
from ecckit.ref.curves.prime_parameters import PrimeParameters
from ecckit.ref.curves.rfc import EdwardsCurve, XdhCurve
from ecckit.ref.curves.spec import CurveSpec, parse

_CLASSES = {curve.form: curve for curve in (BinaryCurve, WeierstrassCurve, MontgomeryCurve, XdhCurve, EdwardsCurve)}


def any_curve(spec: CurveSpec | Curve) -> Curve:
    """The curve of whichever kind a name, a TOML, PEM or DER file, or a TOML file's keys give."""
    if isinstance(spec, Curve):
        return spec
    parameters = parse(spec)
    is_glv = isinstance(parameters, PrimeParameters) and parameters.has_endomorphism
    return (GlvCurve if is_glv else _CLASSES[parameters.group.form])(parameters)
