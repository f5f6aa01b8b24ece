"""The C functions of a curve: what each takes and gives.

All take byte strings of any alignment, and their output may overlap any input in any way. Each returns 0, or the
`Reason` for a refusal with its output zeroed. Where several inputs are bad, the reason may be that of any of them.
"""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from ecckit.contract.hash_functions import HASH_FUNCTIONS, HASH_SIZES, HASHES
from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.contract.signature import Form, Param, Signature
from ecckit.ref import BinaryCurve, Curve
from ecckit.ref.curves import CurveForm, ecdsa

FIELD_SUFFIX = "_fe"  # a curve's field has the curve's prefix with this
DELEGATE = "support_public"  # after the prefix: a second library, in variable time, which does the work of `verify`
WRAPPER_FILES = ("uECC.h", "uECC.c")  # of --api. They keep a pointer in static RAM, and `verify` leaves them out
DECLARING = "declare_public"  # the C function that makes its argument's lowest bit public, for `prove`
_BINARY_KERNELS = ("add", "mul", "sqr", "inv", "to_bytes", "from_bytes", "equal")
_X_ONLY = ("base_mul", "point_mul", "keygen", "public_key", "ecdh", "self_test")  # and the arithmetic of scalars
_ALLOW = "ALLOW_VARIABLE_TIME_SIGNING"
SPARE_SEED_BYTES = 8  # beyond a scalar's, which leave a key's bias under 2^-64


def all_sizes(curve: Curve) -> dict[Form, int]:
    """With the hashes' and the states'. Verification keeps a hash, the key's x and y, the signature and a flag."""
    verifying = HASHES["sha512"].state_bytes + 4 * curve.field.byte_length + 1
    return sizes(curve) | HASH_SIZES | {Form.VERIFY_STATE: verifying}


def sizes(curve: Curve) -> dict[Form, int]:
    """Of the strings that every header of this curve has a macro for."""
    scalar, coordinate = curve.scalar_bytes, curve.field.byte_length
    if curve.form is CurveForm.XDH:
        return dict.fromkeys((Form.SCALAR, Form.COORD, Form.PUBLIC_KEY, Form.SEED, Form.RANDOM), coordinate)
    if curve.form is CurveForm.EDWARDS:
        halves = dict.fromkeys((Form.SEED, Form.PUBLIC_KEY, Form.RANDOM), coordinate)
        return {Form.SECRET: 2 * coordinate, Form.SIGNATURE: 2 * coordinate, **halves}
    if curve.x_only:
        points = dict.fromkeys((Form.COORD, Form.POINT, Form.PUBLIC_KEY), coordinate)
        return {Form.SCALAR: scalar, **points, Form.SEED: scalar + SPARE_SEED_BYTES, Form.RANDOM: coordinate}
    return {
        Form.SCALAR: scalar,
        Form.COORD: coordinate,
        Form.POINT: 2 * coordinate,
        Form.PUBLIC_KEY: 1 + 2 * coordinate,
        Form.COMPRESSED: 1 + coordinate,
        Form.SIGNATURE: 2 * scalar,
        Form.DER: len(ecdsa.to_der(curve.order - 1, curve.order - 1)),
        Form.SEED: scalar + SPARE_SEED_BYTES,
        Form.RANDOM: coordinate,
    }


def _function(name: str, output: Param | None, inputs: tuple[Param, ...], summary: str, **more: Any) -> Signature:
    """A signature with the promises that all of a curve's functions make."""
    aliases = tuple(param.name for param in inputs)
    more |= {"overlaps": True, "shares_inputs": False, "wipes": any(param.secret for param in inputs)}
    return Signature(name, output, inputs, summary, aliases, returns_int=True, refuses=True, **more)


_K, _A, _B, _NONCE = (Param(name, Form.SCALAR, secret=True) for name in ("k", "a", "b", "nonce"))
_R, _OUT, _SIG = Param("r", Form.SCALAR), Param("out", Form.POINT), Param("sig", Form.SIGNATURE)
_POINT, _RANDOM = Param("point", Form.POINT), Param("random", Form.RANDOM, secret=True)
_PUB, _HASH = Param("pub", Form.STRING, holds=Form.PUBLIC_KEY), Param("hash", Form.STRING)

_USUAL = {
    function.name: function
    for function in (
        _function("base_mul", _OUT, (_K, _RANDOM), "out = k * G"),
        _function("point_mul", _OUT, (_K, _POINT, _RANDOM), "out = k * point"),
        _function(
            "point_add",
            _OUT,
            (Param("p", Form.POINT), Param("q", Form.POINT)),
            "out = p + q. A sum at infinity is refused",
        ),
        _function(
            "keygen",
            Param("k", Form.SCALAR),
            (Param("seed", Form.SEED, secret=True),),
            "k = seed mod n: a private key from fresh random bytes. "
            "A seed that gives 0, or that is one byte repeated, is refused",
        ),
        _function("public_key", Param("pub", Form.PUBLIC_KEY), (_K, _RANDOM), "pub = k * G, as SEC 1 encodes it"),
        _function("compress", Param("out", Form.COMPRESSED), (_POINT,), "out = point, compressed as in SEC 1"),
        _function("decompress", _OUT, (_PUB,), "out = the point in pub, which is compressed or not"),
        _function("validate", None, (_PUB,), "returns 0 if pub encodes a point of order n"),
        _function(
            "ecdh",
            Param("secret", Form.COORD),
            (_K, Param("peer", Form.STRING, holds=Form.PUBLIC_KEY), _RANDOM),
            "secret = the x of k * peer. Pass it through a key derivation function before use",
        ),
        _function(
            "sign",
            _SIG,
            (_K, _HASH, _RANDOM),
            "sig = k's ECDSA signature of hash, with the nonce of RFC 6979",
            variable_time_macro=_ALLOW,
        ),
        _function(
            "sign_with_nonce",
            _SIG,
            (_K, _HASH, _NONCE),
            "as sign, for known-answer tests only: a nonce that is known, biased or used twice gives k away",
            macro="TESTING",
        ),
        _function("verify", None, (_PUB, _HASH, _SIG), "returns 0 if sig is pub's ECDSA signature of hash"),
        _function("to_der", Param("der", Form.DER), (_SIG,), "der = sig in DER, and then zeros"),
        _function(
            "from_der",
            _SIG,
            (Param("der", Form.STRING, holds=Form.DER),),
            "sig = the signature in der, which is strict DER",
        ),
        _function("scalar_add", _R, (_A, _B), "r = a + b mod n. Here 0 is a scalar too"),
        _function("scalar_sub", _R, (_A, _B), "r = a - b mod n. Here 0 is a scalar too"),
        _function("scalar_mul", _R, (_A, _B), "r = a * b mod n. Here 0 is a scalar too"),
        _function("scalar_inv", _R, (_A,), "r = 1 / a mod n"),
        _function(
            "scalar_reduce", _R, (Param("data", Form.STRING, secret=True),), "r = the big-endian number in data, mod n"
        ),
        _function("self_test", None, (), "returns 0 if the library's point multiplications give known answers"),
    )
}
_X_ONLY_SUMMARIES = {
    "base_mul": "out = the x of k * G",
    "point_mul": "out = the x of k * point, for a point of order n. Any other loses its part of small order",
    "public_key": "pub = the x of k * G",
    "ecdh": "secret = the x of 8 * k * peer. Pass it through a key derivation function before use",
}


_SEED, _MESSAGE = Param("seed", Form.SEED, secret=True), Param("message", Form.STRING)
_SECRET, _VERIFYING = Param("secret", Form.SECRET, secret=True), Param("state", Form.VERIFY_STATE)
_XDH_SUMMARIES = {
    "keygen": "k = seed, which is fresh random bytes. A seed that is one byte repeated is refused",
    "public_key": "pub = the public key of k",
    "ecdh": "secret = the secret that k shares with peer. Pass it through a key derivation function before use",
    "self_test": _USUAL["self_test"].summary,
}
_EDWARDS = (
    _function(
        "keypair",
        _SECRET,
        (_SEED,),
        "secret and pub = the keys for a seed of fresh random bytes. secret is the seed and then pub",
        second_output=Param("pub", Form.PUBLIC_KEY),
    ),
    _function("sign", _SIG, (_SECRET, _MESSAGE, _RANDOM), "sig = the signature of message", variable_time_macro=_ALLOW),
    _function("verify", None, (_PUB, _MESSAGE, _SIG), "returns 0 if sig is pub's signature of message"),
    Signature(
        "verify_init",
        _VERIFYING,
        (_PUB, _SIG),
        "starts to verify a message that comes in parts",
        returns_int=True,
        refuses=True,
        shares_inputs=False,
    ),
    Signature("verify_update", _VERIFYING, (Param("data", Form.STRING),), "takes the next part", updates=True),
    Signature(
        "verify_final",
        None,
        (),
        "returns 0 if the signature is that of all the parts. It zeroes the state, and fails if verify_init did",
        state=_VERIFYING,
        returns_int=True,
        refuses=True,
    ),
    _USUAL["self_test"],
)
# One of each name. Ed25519's `sign` and `verify` take other operands, so a known curve is asked by `curve_functions`.
CURVE_FUNCTIONS = _USUAL | {each.name: each for each in _EDWARDS if each.name not in _USUAL} | HASH_FUNCTIONS


def curve_functions(curve: Curve) -> dict[str, Signature]:
    return _of_form(curve.form)


@lru_cache
def _of_form(form: CurveForm) -> dict[str, Signature]:
    own = _USUAL
    if form is CurveForm.EDWARDS:
        own = {function.name: function for function in _EDWARDS}
    elif form is CurveForm.XDH:
        own = {name: replace(_USUAL[name], summary=summary) for name, summary in _XDH_SUMMARIES.items()}
    elif form is CurveForm.MONTGOMERY:
        names = (name for name in _USUAL if name in _X_ONLY or name.startswith("scalar_"))
        own = {name: replace(_USUAL[name], summary=_X_ONLY_SUMMARIES.get(name, _USUAL[name].summary)) for name in names}
    return own | HASH_FUNCTIONS


def needed_hash(curve: Curve) -> tuple[str, ...]:
    """The functions of the hash that signing needs. Those of any other are written only if they are named."""
    return () if curve.x_only else HASHES["sha512" if curve.form is CurveForm.EDWARDS else "sha256"].functions


def usual_kernels(curve: Curve) -> tuple[str, ...]:
    """The field's functions that are written unless --only is given. The curve's own may add `half` and `sqrt`."""
    if isinstance(curve, BinaryCurve):
        return _BINARY_KERNELS
    return tuple(name for name, function in PRIME_FUNCTIONS.items() if not function.is_optional)
