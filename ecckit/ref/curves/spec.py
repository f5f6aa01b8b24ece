"""From whatever names a curve to its parameters: a name, a TOML, PEM or DER file, or a TOML file's keys."""

import json
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any

from ecckit.errors import InputError
from ecckit.ref.curves import prime_parameters
from ecckit.ref.curves.form import CurveForm
from ecckit.ref.curves.group import Group
from ecckit.ref.curves.parameters import BinaryParameters, Parameters, validated
from ecckit.ref.curves.prime_group import EdwardsGroup, PrimeGroup
from ecckit.ref.curves.prime_named import NAMED
from ecckit.ref.curves.prime_parameters import PrimeParameters
from ecckit.ref.curves.standard import STANDARD
from ecckit.ref.field import BinaryField
from ecckit.ref.primes import PrimeField, names_prime
from ecckit.ref.primes.standard import PRIME_STANDARD
from ecckit.ref.spec import CURVE_NAME, integer, name_key
from ecckit.text import encoding_of

CurveSpec = str | os.PathLike[str] | Mapping[str, Any]

_NUMBERS = ("a", "b", "gx", "gy", "order", "cofactor")
_KEYS = ("name", "field", *_NUMBERS)
_PRIME_KEYS = ("p", "u", "k", "form", *prime_parameters.IMPLIED)
_KEY_ALIASES = {"n": "order", "h": "cofactor", "polynomial": "field", "prime": "p", "twist_order": "twist_n"}
_MAX_FILE_BYTES = 1 << 16
_MAX_KEY_DEPTH = 200  # The TOML parser's time and memory grow with the square of a dotted key's depth.
_SUFFIXES = (".toml", ".pem", ".der")
_RFC_FORMS = {"X25519": CurveForm.XDH, "X448": CurveForm.XDH, "Ed25519": CurveForm.EDWARDS}
NAMES = (*PRIME_STANDARD, *STANDARD, *NAMED)
_NAMES = {name: name for name in NAMED} | {
    spelling: name
    for name, curve in STANDARD.items()
    for spelling in (name_key(name), "nist" + name_key(name), curve.sec)
}
_NAMES |= {
    name_key(spelling): name
    for name, curve in PRIME_STANDARD.items()
    for spelling in (name, *curve.aliases, *([f"nist{name}"] if name.startswith("P-") else ()))
}


def names_curve(spec: str) -> bool:
    """Whether a SPEC is meant as a curve. It may still be one that doesn't exist."""
    return _is_file(spec) or bool(CURVE_NAME.fullmatch(name_key(spec)))


def parse(spec: CurveSpec) -> Parameters:
    if isinstance(spec, Mapping):
        return _from_keys(spec)
    if isinstance(spec, os.PathLike) or (isinstance(spec, str) and _is_file(spec)):
        return _from_file(os.fspath(spec))
    if not isinstance(spec, str) or name_key(spec) not in _NAMES:
        shown = f"{spec!r:.60}" if isinstance(spec, str) else f"of the type {type(spec).__name__}"
        raise InputError(
            f"there is no curve {shown}; choose from {', '.join(NAMES)}, or give a .toml, .pem or .der file"
        )
    return _standard(_NAMES[name_key(spec)])


def to_toml(parameters: Parameters) -> str:
    """Every value is made of letters, digits and the signs of a formula, so none needs escaping."""
    return "".join(f'{key} = "{value}"\n' for key, value in {"name": parameters.name, **parameters.keys()}.items())


def _is_file(spec: str) -> bool:
    return spec.lower().rstrip().endswith(_SUFFIXES)


@cache
def _standard(name: str) -> Parameters:
    if name in NAMED:
        field, form, a, b, gx, gy, order, cofactor = NAMED[name]
        return PrimeParameters(PrimeGroup(PrimeField(field), form, a, b), (gx, gy), order, cofactor, name)
    if name in PRIME_STANDARD:
        _, _, p, a, b, gx, gy, order, cofactor = PRIME_STANDARD[name]
        form = _RFC_FORMS.get(name, CurveForm.WEIERSTRASS)
        law = EdwardsGroup if form is CurveForm.EDWARDS else PrimeGroup
        return PrimeParameters(law(PrimeField(p), form, a % p, b), (gx, gy), order, cofactor, name)
    curve = STANDARD[name]
    group, generator = (
        Group(BinaryField(int(name[2:])), curve.a, int(curve.b, 16)),
        (int(curve.gx, 16), int(curve.gy, 16)),
    )
    return BinaryParameters(group, generator, int(curve.order, 16), curve.cofactor, name)


def read_small_file(path: str, what: str) -> bytes:
    try:
        with open(path, "rb") as stream:
            raw = stream.read(_MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"can't read {path[:200]}: {getattr(error, 'strerror', error)}") from None
    if len(raw) > _MAX_FILE_BYTES:
        raise InputError(f"{path} is too long for {what}, which takes under {_MAX_FILE_BYTES:,} bytes")
    return raw


def _from_file(path: str) -> Parameters:
    raw = read_small_file(path, "a curve file")
    if not path.lower().rstrip().endswith(_SUFFIXES[1:]):
        return _from_toml(path, raw)
    from ecckit.ref.curves.asn1 import read_parameters  # The parser is slow to import.

    try:
        return parse(read_parameters(raw))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _from_toml(path: str, raw: bytes) -> Parameters:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib

    try:
        text = re.sub("\r\n?", "\n", raw.decode(encoding_of(raw), errors="replace"))
    except InputError as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None
    for number, line in enumerate(text.split("\n"), 1):
        if not line.lstrip().startswith("#") and len(re.findall(r"\.[^.]", line)) > _MAX_KEY_DEPTH:
            raise InputError(f"{path}: line {number} has over {_MAX_KEY_DEPTH} dots, and a curve's keys have none")
    try:
        keys = tomllib.loads(text.translate({0xA0: " ", 0x201C: '"', 0x201D: '"'}).rstrip("\x1a"))
    except (ValueError, RecursionError) as error:
        raise InputError(f'{path} is not valid TOML: {error}. Write numbers as 0x1f or "1f"') from None
    try:
        return _from_keys(keys["curve"] if list(keys) == ["curve"] and isinstance(keys["curve"], dict) else keys)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _from_keys(given: Mapping[str, Any]) -> Parameters:
    keys: dict[str, Any] = {}
    for spelt, value in given.items():
        key = _KEY_ALIASES.get(str(spelt).lower(), str(spelt).lower())
        if key not in (*_KEYS, *_PRIME_KEYS):
            close = get_close_matches(key[:80], (*_KEYS, *_PRIME_KEYS), 1)
            near = "".join(f" (did you mean {match}?)" for match in close)
            raise InputError(f"there is no key {key[:80]!r}{near}; the keys are {', '.join((*_KEYS, *_PRIME_KEYS))}")
        if key in keys:
            raise InputError(f"{key} is given twice")
        if isinstance(value, Mapping):
            raise InputError(f"{key} must be one value, and is a table")
        keys[key] = value
    field = _prime_field(keys)
    needed = ("gx", "order") if field else ("field", "a", "b", "gx", "gy", "order")
    if missing := [key for key in needed if key not in keys]:
        seems_prime = field is None and len({"a", "b"} & keys.keys()) == 1
        hint = "; over a prime field, give the prime as p" if seems_prime else ""
        raise InputError(f"a curve needs {', '.join(missing)}{hint}")
    if field and keys.get("a") in (-3, "-3"):
        keys["a"] = field.neg(3)
    numbers = {key: _number(key, keys[key]) for key in _NUMBERS if key in keys}
    implied = {key: _number(key, keys[key]) for key in prime_parameters.IMPLIED if key in keys}
    a, b, gx, order, cofactor = (
        numbers.get("a", 0),
        numbers.get("b", 0),
        numbers["gx"],
        numbers["order"],
        numbers.get("cofactor"),
    )
    if field is None:
        for key in keys.keys() & {"form", *implied}:
            raise InputError(f"{key} is for curves over a prime field")
        return _named(
            _validated(Group(BinaryField(keys["field"]), a, b), (gx, numbers["gy"]), order, cofactor), keys.get("name")
        )
    form = _prime_form(a, b, keys.get("form"))
    if form is CurveForm.WEIERSTRASS and "gy" not in keys:  # A Montgomery curve's library never sees a y.
        raise InputError("a curve needs gy")
    parameters = _validated_prime(PrimeGroup(field, form, a, b), gx, numbers.get("gy"), order, cofactor)
    prime_parameters.check_implied(parameters, implied)
    return _named(parameters, keys.get("name"))


_validated = lru_cache(maxsize=64)(validated)
_validated_prime = lru_cache(maxsize=64)(prime_parameters.validated)


def _prime_form(a: int, b: int, given: object) -> CurveForm:
    """Without the key `form`, a curve that has no b is a Montgomery curve."""
    forms = {form.value: form for form in (CurveForm.WEIERSTRASS, CurveForm.MONTGOMERY)}
    if given is not None and not (isinstance(given, str) and given.lower() in forms):
        raise InputError(f"form must be {' or '.join(forms)}")
    form = forms[given.lower()] if given else CurveForm.WEIERSTRASS if b else CurveForm.MONTGOMERY
    if not (a or b) or (form is CurveForm.MONTGOMERY and b):
        raise InputError(
            "over a prime field, give a and b for y^2 = x^3 + a*x + b, or only A for y^2 = x^3 + A*x^2 + x"
        )
    return form


def _prime_field(keys: Mapping[str, Any]) -> PrimeField | None:
    """The field that `field`, `p`, or `u` and `k` give, or None if it is binary."""
    ways = [key for key in ("field", "p", "u") if key in keys]
    if len(ways) > 1:
        raise InputError(f"{' and '.join(ways)} both give the field; keep one")
    if ("u" in keys) != ("k" in keys):
        raise InputError("u and k go together, for the prime u*2^k+1")
    if "u" in keys:
        u = _number("u", keys["u"]) if isinstance(keys["u"], str) and keys["u"][:2] == "0x" else integer(keys["u"], "u")
        return PrimeField("{:#x}*2^{}+1".format(*(min(number, 1 << 64) for number in (u, integer(keys["k"], "k")))))
    spec = keys.get("field", keys.get("p"))
    if isinstance(spec, PrimeField) or (isinstance(spec, str) and names_prime(spec)):
        return PrimeField(spec)
    return PrimeField(_number("p", spec)) if "p" in keys else None


def _named(parameters: Parameters, name: object) -> Parameters:
    """A named curve is itself, unless the file gives it a name of its own. No other curve may pass for one."""
    if name is not None and not isinstance(name, str):
        raise InputError(f"the name must be a string with a letter first, not {type(name).__name__}")
    bits = parameters.bits
    alike = (each for each in NAMES if each in PRIME_STANDARD or each.endswith(str(bits)))
    twin = next((each for each in alike if _standard(each) == parameters), None)
    claimed = _NAMES.get(name_key(name)) if name else None
    if claimed in PRIME_STANDARD and claimed != twin:  # A stored folder may have such a name, so `reserved` judges it.
        claimed = None
    if claimed and claimed != twin:
        raise InputError(f"it is named {claimed}, and has other parameters than that curve")
    if twin and (claimed or name is None):
        return _standard(twin)
    if name is None:
        from hashlib import sha256

        name = f"curve{bits}_{sha256(json.dumps(parameters.keys()).encode()).hexdigest()[:8]}"
    if not re.fullmatch("[A-Za-z][A-Za-z0-9]*([-_ ][A-Za-z0-9]+)*", name[:65]) or name[60:]:
        raise InputError(f"the name {name!r:.80} must be up to 60 letters, digits and underscores, a letter first")
    return replace(parameters, name=re.sub("[- ]", "_", name))


def _number(key: str, value: object) -> int:
    """A string is hex, as standards print it: perhaps in groups, or with OpenSSL's colons."""
    if isinstance(value, str):
        digits = re.sub(r"[\s_:]", "", value)
        if not re.fullmatch("(0[xX])?[0-9a-fA-F]+", digits):
            raise InputError(f"{key} must be hex, and is {value!r:.60}")
        return int(digits, 16)
    if (number := integer(value, key)) < 0:
        raise InputError(f"{key} can't be negative")
    return number
