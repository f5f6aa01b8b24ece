"""From whatever names a binary field to its irreducible polynomial.

A spec may be of any size, so each number is bounded before it is converted, and messages quote only a short piece.
"""

import operator
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import SupportsIndex

from ecckit.errors import InputError
from ecckit.ref import poly
from ecckit.ref.irreducible import lowest_weight, nearest_irreducible, smallest_factor

MIN_DEGREE, MAX_DEGREE = 2, 2048

NAMED_FIELDS: dict[str, tuple[int, ...]] = {
    "aes": (8, 4, 3, 1, 0),
    "ghash": (128, 7, 2, 1, 0),
    "polyval": (128, 127, 126, 121, 0),
    "dstu163": (163, 7, 6, 3, 0),
    "dstu167": (167, 6, 0),
    "dstu173": (173, 10, 2, 1, 0),
    "dstu179": (179, 4, 2, 1, 0),
    "dstu191": (191, 9, 0),
    "dstu233": (233, 9, 4, 1, 0),
    "dstu257": (257, 12, 0),
    "dstu307": (307, 8, 4, 2, 0),
    "dstu367": (367, 21, 0),
    "dstu431": (431, 5, 3, 1, 0),
}

Spec = str | SupportsIndex | Iterable[SupportsIndex]

_FORMS = "give a polynomial (x^233+x^74+1), exponents (233,74,0), bits (0x11b), a degree (233) or a name (ghash)"
# This matches the usual names of curves, whether ecckit has them or not.
CURVE_NAME = re.compile(
    "(?:nist)?[kbp][0-9]{3}|sec[tp][0-9]+[kr][0-9]|(?:glv|mont)[0-9]+"
    "|prime[0-9]+v[0-9]|brainpool[a-z0-9]*|(?:x|curve|ed|edwards)(?:25519|448)"
)
_POWER = r"\^(?:([0-9]+)|\(([0-9]+)\)|\{([0-9]+)\})"


def parse(spec: Spec) -> int:
    """The irreducible polynomial that a text, a degree or a list of exponents names. Raises InputError."""
    if isinstance(spec, str):
        return _from_text(normalised(spec))
    scalar = getattr(spec, "ndim", None) == 0  # A numpy array of no dimension only claims to be iterable.
    if isinstance(spec, Iterable) and not isinstance(spec, bytes | bytearray | Mapping) and not scalar:
        return _from_exponents(integer(e, "an exponent") for e in spec)
    return _from_degree(integer(spec, "a field that is not a string or a list of exponents"))


def integer(value: object, what: str) -> int:
    """A plain int from any integer type, such as numpy's. A bool or a float is more likely a mistake."""
    if not isinstance(value, bool):
        try:
            return operator.index(value)  # type: ignore[arg-type]
        except TypeError:
            pass
    raise InputError(f"{what} must be an integer, not {type(value).__name__}")


@lru_cache(maxsize=256)
def check_modulus(f: int) -> int:
    """f, if it defines a supported field. Raises InputError."""
    if f <= 0:
        raise InputError("the polynomial's bits must be a positive number")
    _check_degree(poly.degree(f))
    if poly.is_irreducible(f):
        return f
    factor, nearest = smallest_factor(f), nearest_irreducible(f)
    spelt = _short_spelling(factor)
    cause = f"it has the factor {spelt}" if spelt else f"a factor has degree {poly.degree(factor)}"
    advice = _short_spelling(nearest) or f"this one plus {poly.format_poly(f ^ nearest)}"
    given = _short_spelling(f) or "the polynomial"
    raise InputError(f"{given} is reducible: {cause}. The nearest irreducible polynomial is {advice}")


def name_key(name: str) -> str:
    """A name in lower case, without spaces, dashes and underscores."""
    return re.sub("[-_ ]", "", normalised(name[:200]))


def normalised(text: str) -> str:
    """Undo what typesetting and pasting do: superscripts, odd spaces and dashes, italics, dollar signs."""
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^\g<0>", text)
    text = unicodedata.normalize("NFKC", text).lower().replace("**", "^")
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)
    return re.sub("[\\s\u200b\ufeff]+", " ", text).strip("$ ")


def _from_text(spaced: str) -> int:
    if not spaced:
        raise InputError(f"the field is empty: {_FORMS}")
    if spaced.endswith((".toml", ".pem", ".der")):
        raise InputError(f"{_quote(spaced)} is a curve file, and a field is needed here")
    if spaced.startswith(("0x", "0b")):
        return _from_bits(spaced)

    text = re.sub("(?<![0-9]) | (?![0-9])", "", spaced)  # Any space that is left stands between two numbers.
    name = re.sub("[-_]", "", text)
    if name in NAMED_FIELDS:
        return poly.from_exponents(NAMED_FIELDS[name])
    if CURVE_NAME.fullmatch(name):
        raise InputError(f"{_quote(spaced)} is a curve, and a field is needed here")
    if re.fullmatch(r"opf[0-9]+|[a-z].*\.[pn]|p=[0-9]+", name) or re.fullmatch(
        rf"(?:[0-9]+[*·×])?2{_POWER}[-+][0-9]+", text
    ):
        raise InputError(f"{_quote(spaced)} is a prime field, and a binary one is needed here")
    if re.fullmatch("[a-z]{2,}[0-9]*", name):
        raise InputError(f"no field is named {_quote(spaced)}; the names are {', '.join(NAMED_FIELDS)}")

    if re.fullmatch("-?[0-9]+", text):
        return _from_degree(_number(text))
    if order := re.fullmatch(r"gf\(([^=]*)\)|(2\^[^=]*)", text):
        return _from_order(order[1] or order[2] or "")
    if re.search("[a-z]", text):
        return _from_exponents(_terms(text))
    if text[0] + text[-1] in ("()", "[]", "{}"):
        text = text[1:-1]
    items = re.split("[, ]", text.removesuffix(","))
    # In a longer list than this, some exponent must repeat or be too large.
    if all(re.fullmatch("-?[0-9]+", item) for item in items[: MAX_DEGREE + 2]):
        return _from_exponents(map(_number, items))
    raise InputError(f"can't read {_quote(spaced)} as a field: {_FORMS}")


def _from_bits(text: str) -> int:
    base, alphabet, kind = (16, "0-9a-f", "hexadecimal") if text[1] == "x" else (2, "01", "binary")
    digits = text[2:].replace("_", "").lstrip()
    if not re.fullmatch(f"[{alphabet}]+", digits):
        raise InputError(f"{_quote(text)} is not one {kind} number")
    digits = digits.lstrip("0") or "0"
    _check_degree(max(MIN_DEGREE, (len(digits) - 1) * poly.degree(base) + poly.degree(int(digits[0], base))))
    return check_modulus(int(digits, base))


def _from_order(text: str) -> int:
    """The field with 2^m elements, given that number."""
    if power := re.fullmatch(f"2{_POWER}", text):
        return _from_degree(_number(power[1] or power[2] or power[3]))
    if re.fullmatch("[0-9]+", text):
        digits = text.lstrip("0") or "0"
        if len(digits) > len(str(1 << MAX_DEGREE)):
            raise _out_of_range(f"the degree of a field with {_quote(digits)} elements")
        if int(digits).bit_count() == 1:
            return _from_degree(poly.degree(int(digits)))
    raise InputError(f"the field size {_quote(text)} is not a power of two such as 2^8 or 256, so it is not binary")


def _terms(text: str) -> Iterator[int]:
    """The exponents of a written polynomial, which may have a label such as `f(x)=` and end a sentence."""
    variable = ""
    if label := re.match(r"[a-z][a-z0-9_{}]*(?:\(([a-z])\))?:?=", text):
        variable, text = label[1] or "", text[label.end() :]
    for term in text.removesuffix(".").split("+"):
        if term == "1":
            yield 0
            continue
        match = re.fullmatch(f"([a-z])(?:{_POWER})?", term)
        if not match:
            raise InputError(_bad_term(term))
        variable = variable or match[1]
        if match[1] != variable:
            raise InputError(f"the polynomial mixes the variables {variable} and {match[1]}")
        yield _number(match[2] or match[3] or match[4] or "1")


def _bad_term(term: str) -> str:
    if not term:
        return "a term is missing before or after a +"
    if " " in term:
        return f"a space splits a number in {_quote(term)}"
    if "-" in term:
        return f"{_quote(term)} has a minus sign: join terms with +, and use no negative exponent"
    if re.match("[0-9]+(?:$|[*·]?[a-z])", term):
        return f"{_quote(term)} has a coefficient: over GF(2) a term is either written bare or left out"
    return f"can't read the term {_quote(term)}: {_FORMS}"


def _from_exponents(powers: Iterable[int]) -> int:
    f = 0
    for e in powers:
        if e < 0:
            raise InputError("an exponent is negative")
        _check_degree(max(MIN_DEGREE, e))
        if f >> e & 1:
            raise InputError(f"the term {poly.format_poly(1 << e)} is repeated, which is likely a slip")
        f |= 1 << e
    if not f:
        raise InputError(f"the list of exponents is empty: {_FORMS}")
    _check_degree(poly.degree(f))
    if not f & 1:
        listed = f", as in {','.join(map(str, poly.exponents(f | 1)))}" if f.bit_count() < 12 else ""
        raise InputError(
            f"with no constant term the polynomial is reducible (x is a factor): add 0 to the exponents{listed}, "
            "or +1 to the polynomial"
        )
    return check_modulus(f)


def _from_degree(m: int) -> int:
    _check_degree(m)
    return lowest_weight(m)


def _number(text: str) -> int:
    """A decimal degree or exponent. Python takes quadratic time over a long one, or refuses it."""
    digits = text.lstrip("-0") or "0"
    if len(digits) > 18:
        raise _out_of_range(f"a degree of {len(digits)} digits")
    return -int(digits) if text[0] == "-" else int(digits)


def _check_degree(m: int) -> None:
    if not MIN_DEGREE <= m <= MAX_DEGREE:
        raise _out_of_range(f"degree {m}" if m.bit_length() <= 64 else f"a degree of {m.bit_length()} bits")


def _out_of_range(what: str) -> InputError:
    return InputError(f"{what} is out of range: binary fields run from degree {MIN_DEGREE} to {MAX_DEGREE}")


def _quote(text: str) -> str:
    return f"{text[:40]!r}..." if len(text) > 40 else repr(text)


def _short_spelling(f: int) -> str:
    """f spelt so that it can be pasted back as a spec, or nothing if it would not fit a message."""
    return next((text for text in (poly.format_poly(f), hex(f)) if len(text) <= 80), "")
