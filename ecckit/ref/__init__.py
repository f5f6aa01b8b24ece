"""The mathematics on plain ints. Generated code is checked against it.

The model needs only the standard library, except to check a curve or a prime of your own. It does not run in constant
time, so keep real secrets out of it.

These names are the public API, and each has its reference in its docstring. The modules behind them may change.

- Fields: `BinaryField` with its `Element`, and `PrimeField`.
- Hashes: `ghash_update` and `polyval_update`.
- Curves: `WeierstrassCurve`, `GlvCurve`, `XdhCurve`, `EdwardsCurve`, `BinaryCurve` and `MontgomeryCurve`, their base
  `Curve` with its `Point`, and `any_curve`, which gives whichever kind a spec names. `Koblitz` has the τ-adic methods.
- Hardware: `NormalBasis` and `normal_types`; `InversionChain`, `dimitrov_jarvinen` and `itoh_tsujii`; and
  `Coprocessor`.
- Errors: `InputError` and its base, `EcckitError`.

The package `ecckit.ref.counted` has the papers' algorithms, with their operations counted.
"""

from ecckit.errors import EcckitError, InputError
from ecckit.ref.curves import (
    BinaryCurve,
    Curve,
    EdwardsCurve,
    GlvCurve,
    Koblitz,
    MontgomeryCurve,
    Point,
    WeierstrassCurve,
    XdhCurve,
    any_curve,
)
from ecckit.ref.field import BinaryField, Element
from ecckit.ref.hashes import ghash_update, polyval_update
from ecckit.ref.normal import Coprocessor, InversionChain, NormalBasis, dimitrov_jarvinen, itoh_tsujii, normal_types
from ecckit.ref.primes import PrimeField

__all__ = [
    "BinaryCurve",
    "BinaryField",
    "Coprocessor",
    "Curve",
    "EcckitError",
    "EdwardsCurve",
    "Element",
    "GlvCurve",
    "InputError",
    "InversionChain",
    "Koblitz",
    "MontgomeryCurve",
    "NormalBasis",
    "Point",
    "PrimeField",
    "WeierstrassCurve",
    "XdhCurve",
    "any_curve",
    "dimitrov_jarvinen",
    "ghash_update",
    "itoh_tsujii",
    "normal_types",
    "polyval_update",
]
