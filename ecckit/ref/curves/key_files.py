"""Keys and signatures as PEM and DER files hold them, in the bytes that a generated library takes."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from asn1crypto import csr, keys, x509

from ecckit.errors import InputError
from ecckit.ref.curves import ecdsa
from ecckit.ref.curves.asn1 import Malformed, blocks, curve_of, is_unknown, name_of, parsing
from ecckit.ref.curves.choosing import any_curve
from ecckit.ref.curves.curve import Curve
from ecckit.ref.curves.rfc import EdwardsCurve, XdhCurve
from ecckit.ref.curves.spec import NAMES

_RAW_SIGNATURE_BYTES = 64  # Ed25519's signatures have no DER.
_MOST_ZEROS = 2  # the bytes that both r and s may lack at the front, but for once in 2^32 signatures or more


class FileKey(NamedTuple):
    curve: Curve
    public: bytes
    private: bytes | None = None


def read_key(raw: bytes, given: Curve | None = None) -> FileKey:
    """The first key of a file, which is a public key, a private one, a certificate or a request for one.

    The curve that is `given` stands for one that the file only names, and that is not built in.
    """
    found = blocks(raw)
    for label, der in found:
        if "ENCRYPTED" in label:
            raise InputError("its key is encrypted. `openssl pkey -in FILE -pubout` gives the public key")
        if label in _READERS:
            with parsing(f"a valid {label}"):
                return _READERS[label](der, given)
        if not label:
            return _unlabelled(der, given)
    raise InputError(f"it has no elliptic-curve key or certificate, only {found[0][0][:40]}")


def read_signature(raw: bytes, curve: Curve | None) -> bytes:
    """r and then s. DER doesn't say how long those are, so without a curve only one size may be near theirs."""
    numbers = None if isinstance(curve, EdwardsCurve) else ecdsa.from_der(raw)
    if numbers is None:
        is_cut_short = raw[:1] + raw[2:3] == b"\x30\x02"
        if len(raw) == _RAW_SIGNATURE_BYTES and (isinstance(curve, EdwardsCurve) or not (curve or is_cut_short)):
            return raw
        raise InputError("it is neither a signature in strict DER nor the 64 bytes of one of Ed25519")
    if curve and curve.x_only:
        raise InputError(f"{curve.name} has no signatures")
    if not (min(numbers) and (curve is None or max(numbers) < curve.order)):
        raise InputError(f"its r or s is out of range{f' for {curve.name}' if curve else ''}")
    length = -(-max(numbers).bit_length() // 8)
    sizes = {each.scalar_bytes for each in ([curve] if curve else map(any_curve, NAMES)) if not each.x_only}
    near = [size for size in sizes if length <= size <= length + _MOST_ZEROS * (4 if curve else 1)]
    if curve and not near:
        raise InputError(f"its numbers have {length} bytes, so it is not a signature on {curve.name}")
    if len(near) != 1:
        raise InputError(f"numbers of {length} bytes don't tell which curve it is for; name that with --curve")
    return b"".join(number.to_bytes(near[0], "big") for number in numbers)


def _with_parameters(parameters: Any, given: Curve | None) -> Curve:
    return given if given and is_unknown(parameters) else any_curve(curve_of(parameters))


def _curve(algorithm: Any, given: Curve | None) -> Curve:
    kind = algorithm["algorithm"]
    if kind.native == "ec":
        return _with_parameters(algorithm["parameters"], given)
    if kind.native not in ("x25519", "x448", "ed25519"):
        raise InputError(f"its key is for {kind.native[:40]}, which ecckit has no library for")
    return any_curve(name_of(kind.dotted))


def _public(info: Any, given: Curve | None) -> FileKey:
    curve, encoded = _curve(info["algorithm"], given), info["public_key"].native
    if isinstance(curve, XdhCurve):
        curve.read_x(encoded)
        return FileKey(curve, encoded)
    return FileKey(curve, curve.decode(encoded).encode())


def _private(curve: Curve, k: Any) -> FileKey:
    public = curve.public_key(k)
    if isinstance(curve, XdhCurve | EdwardsCurve):
        return FileKey(curve, public, k if curve.x_only else k + public)
    return FileKey(curve, public, k.to_bytes(curve.scalar_bytes, "big"))


def _pkcs8(der: bytes, given: Curve | None) -> FileKey:
    info = keys.PrivateKeyInfo.load(der, strict=True)
    curve, inner = _curve(info["private_key_algorithm"], given), info["private_key"].parsed
    return _private(curve, (inner["private_key"] if isinstance(inner, keys.ECPrivateKey) else inner).native)


def _sec1(der: bytes, given: Curve | None) -> FileKey:
    key = keys.ECPrivateKey.load(der, strict=True)
    return _private(_with_parameters(key["parameters"], given), key["private_key"].native)


def _request(der: bytes, given: Curve | None) -> FileKey:
    return _public(
        csr.CertificationRequest.load(der, strict=True)["certification_request_info"]["subject_pk_info"], given
    )


def _certificate(der: bytes, given: Curve | None) -> FileKey:
    """A trusted certificate has more after it."""
    return _public(x509.Certificate.load(der).public_key, given)


_READERS: dict[str, Callable[[bytes, Curve | None], FileKey]] = {
    "PUBLIC KEY": lambda der, given: _public(keys.PublicKeyInfo.load(der, strict=True), given),
    "PRIVATE KEY": _pkcs8,
    "EC PRIVATE KEY": _sec1,
    **dict.fromkeys(("CERTIFICATE", "TRUSTED CERTIFICATE"), _certificate),
    **dict.fromkeys(("CERTIFICATE REQUEST", "NEW CERTIFICATE REQUEST"), _request),
}


def _unlabelled(der: bytes, given: Curve | None) -> FileKey:
    for read in _READERS.values():
        with suppress(Malformed), parsing("a key"):
            return read(der, given)
    about = (
        "it is a signature; add --signature"
        if ecdsa.from_der(der)
        else "it is DER, but no key or certificate, or an encrypted one"
    )
    raise InputError(about)
