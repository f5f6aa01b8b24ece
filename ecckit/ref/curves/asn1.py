"""Curves as PEM and DER files describe them: by an object identifier, or by their parameters (SEC 1, appendix C)."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from asn1crypto import keys, pem

from ecckit.errors import InputError
from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.group import Group
from ecckit.ref.curves.prime_group import PrimeGroup
from ecckit.ref.curves.standard import STANDARD
from ecckit.ref.field import BinaryField
from ecckit.ref.primes import PrimeField
from ecckit.ref.primes.standard import PRIME_STANDARD
from ecckit.text import encoding_of

_NAMES = {curve.oid: name for name, curve in PRIME_STANDARD.items()}
_NAMES |= {f"1.3.132.0.{curve.arc}": name for name, curve in STANDARD.items()}
_DER_TAGS = (b"\x06", b"\x30")  # an object identifier, and a sequence


class Malformed(InputError):
    """The bytes are not the structure that they were read as."""


@contextmanager
def parsing(what: str) -> Iterator[None]:
    """The parser reads lazily, and has many ways to say that its bytes are wrong."""
    try:
        yield
    except InputError:
        raise
    except (ValueError, TypeError, KeyError, IndexError, OverflowError, AttributeError, RecursionError) as error:
        raise Malformed(f"it is not {what}: {str(error).splitlines()[0][:120]}") from None


def blocks(raw: bytes) -> list[tuple[str, bytes]]:
    """The label and the DER of each block of a PEM file. A DER file is one block with no label."""
    if raw[:1] in _DER_TAGS and not pem.detect(raw):
        return [("", raw)]
    lines = raw.decode(encoding_of(raw), errors="replace").splitlines()
    text = "\n".join(line.strip() for line in lines).encode()
    if not pem.detect(text):
        raise InputError("it is neither PEM nor DER")
    with parsing("valid PEM"):
        return [(f"ENCRYPTED {label}" if headers else label, der) for label, headers, der in pem.unarmor(text, True)]


def read_parameters(raw: bytes) -> str | dict[str, Any]:
    """The name or the keys of the curve in a file that `openssl ecparam` wrote."""
    found = blocks(raw)
    for label, der in found:
        if label in ("", "EC PARAMETERS", "SM2 PARAMETERS"):
            with parsing("a curve's parameters"):
                return curve_of(keys.ECDomainParameters.load(der, strict=True))
    raise InputError(f"it has no EC PARAMETERS, only {found[0][0][:40]}. For a key, see `ecckit key`")


def name_of(oid: str) -> str:
    if oid not in _NAMES:
        raise InputError(
            f"it names the curve {oid[:60]}, which is not built in. Give the curve as a file of its parameters, "
            "which `openssl ecparam -name NAME -param_enc explicit` writes"
        )
    return _NAMES[oid]


def is_unknown(parameters: Any) -> bool:
    """Whether an ECDomainParameters names a curve that is not built in."""
    return bool(parameters.name == "named" and parameters.chosen.dotted not in _NAMES)


def curve_of(parameters: Any) -> str | dict[str, Any]:
    """The name or the keys for an ECDomainParameters. Call it within `parsing`."""
    if parameters.name == "named":
        return name_of(parameters.chosen.dotted)
    if parameters.name != "specified":
        raise InputError("it leaves the curve to be inherited, and doesn't give it")
    given = parameters.chosen.native
    a, b = (int.from_bytes(given["curve"][key], "big") for key in "ab")
    field, found = given["field_id"]["parameters"], {"a": a, "b": b, "order": given["order"]}
    group: Group | PrimeGroup
    if given["field_id"]["field_type"] == "prime_field":
        group, found["form"] = PrimeGroup(PrimeField(field), CurveForm.WEIERSTRASS, a, b), "weierstrass"
    elif field["parameters"] is None:
        raise InputError("its field is in a normal basis, and a curve needs a polynomial one")
    else:
        middle = [field["parameters"]] if isinstance(field["parameters"], int) else field["parameters"].values()
        group = Group(BinaryField([field["m"], *middle, 0]), a, b)
    found["gx"], found["gy"] = _generator(group, given["base"])
    return found | {"field": group.field.spec} | ({"cofactor": given["cofactor"]} if given["cofactor"] else {})


def _generator(group: Group | PrimeGroup, encoded: bytes) -> tuple[int, int]:
    size = group.field.byte_length
    x, y = int.from_bytes(encoded[1 : 1 + size], "big"), int.from_bytes(encoded[1 + size :], "big")
    if (encoded[0], len(encoded)) in ((4, 1 + 2 * size), (6, 1 + 2 * size), (7, 1 + 2 * size)):
        return x, y
    is_compressed = encoded[0] in (2, 3) and len(encoded) == 1 + size
    if is_compressed and group.is_reduced(x) and (point := group.lift(x, encoded[0] & 1)):
        return point
    raise InputError("its generator is not a point as SEC 1 encodes one")
