"""The named ways to multiply a point. Each is for one choice, and the field's methods may be named beside them."""

from ecckit.gen.method import Method
from ecckit.ref.curves import CurveForm

_SEO = "Seo and Seo (2018)"

METHODS = (
    Method(
        name="tau-buckets",
        operations=("point_mul",),
        summary="right to left: adds each tau^i P to its digit's bucket, and then gathers the buckets",
        source="Yao (1976), with Solinas's digits (2000)",
        default=True,
        parameters=("window",),
    ),
    Method(
        name="tau-table",
        operations=("point_mul",),
        summary="left to right, with a table that is made affine by Montgomery's trick",
        source=f"Solinas (2000), as in {_SEO}, TinyECCK16 and de Clercq et al. (2014)",
        parameters=("window",),
    ),
    Method(
        name="ladder",
        operations=("point_mul",),
        summary="Montgomery's ladder on x alone, for binary and Montgomery curves, and for the generator too",
        source="Montgomery (1987), López and Dahab (1999)",
        default=True,
    ),
    Method(
        name="window",
        operations=("point_mul",),
        summary="signed odd digits on a Weierstrass curve, with a table that one inversion makes affine",
        source="Joye and Tunstall (2009), Meloni (2007)",
        default=True,
        parameters=("window",),
    ),
    Method(
        name="glv-window",
        operations=("point_mul",),
        summary="two half scalars on a GLV curve, with one table of odd multiples that takes no inversion",
        source="Gallant, Lambert and Vanstone (2001), Meloni (2007)",
        default=True,
        parameters=("window",),
    ),
    Method(
        name="glv-jsf",
        operations=("point_mul",),
        summary="two half scalars on a GLV curve, in joint sparse form, for the generator too",
        source="Solinas (2001), as in Liu, Großschädl and Wong (2013)",
        default=True,
        variable_because="it skips the digits that are zero",
    ),
    Method(
        name="wtnaf",
        operations=("recoding",),
        summary="the width-w tau-adic NAF",
        source="Solinas (2000)",
        default=True,
        variable_because="it skips the digits that are zero",
    ),
    Method(
        name="regular",
        operations=("recoding",),
        summary="an odd digit at every w - 1 places, with randomised coordinates",
        source=f"Oliveira et al. (2014), as in {_SEO}",
        default=True,
    ),
    Method(
        name="complete-formulas",
        operations=("coordinates",),
        summary="an addition with no exceptional case, in 6M + 2S, or 7M + 2S where a = 1",
        source="Pornin (2022)",
        default=True,
    ),
    Method(
        name="lopez-dahab-formulas",
        operations=("coordinates",),
        summary="the papers' mixed addition, in 8M + 5S, with tau-table",
        source="López and Dahab (1998), Al-Daoud et al. (2002)",
        variable_because="its addition branches where the points are equal, opposite or at infinity",
    ),
    Method(
        name="masked-euclid",
        operations=("affine",),
        summary="the last inversion by Euclid's algorithm, on an operand that is multiplied by a random factor",
        source=_SEO,
        variable_because="its time depends on the masked operand",
    ),
)
FOR_FORM: dict[CurveForm, tuple[str, ...]] = {
    CurveForm.BINARY: (
        "tau-buckets",
        "tau-table",
        "ladder",
        "wtnaf",
        "regular",
        "complete-formulas",
        "lopez-dahab-formulas",
        "masked-euclid",
    ),
    CurveForm.WEIERSTRASS: ("window", "glv-window", "glv-jsf", "regular"),
    CurveForm.XDH: ("ladder",),
    CurveForm.EDWARDS: ("window",),
    CurveForm.MONTGOMERY: ("ladder",),
}
