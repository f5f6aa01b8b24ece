"""From whatever names a prime field to its prime."""

import re
from functools import lru_cache
from math import isqrt
from typing import SupportsIndex

from ecckit.errors import InputError
from ecckit.ref.primes.expression import TooLong, evaluate, is_expression
from ecckit.ref.primes.optimal import NAMED_PRIMES, has_optimal_shape, is_proth_prime, nearest_optimal
from ecckit.ref.primes.spelling import formula
from ecckit.ref.primes.standard import CURVE_PRIMES, PRIME_STANDARD
from ecckit.ref.spec import integer, name_key, normalised

MAX_BITS = 2048

_FORMS = (
    "give a formula (2^255-19), the number (p=3329), a curve's prime or order (P-256.p, P-256.n) or a name (opf160)"
)
_MAX_CHARACTERS = 4000  # The largest prime takes about 900 as OpenSSL prints it.
_LARGEST_TRIAL = 1 << 16  # A composite's factor is looked for up to here.
_LABEL = r"(?:p|prime) ?(?::?=|:) ?"
_OF_CURVE = re.compile(r"([a-z].*)\.([pn])")
_POWER_OF_TWO = re.compile(r"2\^(?:[0-9]+|\([0-9]+\)|\{[0-9]+\})")
_WITH_COLONS = re.compile(r"[0-9a-f]{2}(?:: ?[0-9a-f]{2})+")
_STANDARD = {
    name_key(each): curve for name, curve in PRIME_STANDARD.items() for each in (name, f"nist{name}", *curve.aliases)
}


def names_prime(spec: str) -> bool:
    """Whether a SPEC is meant as a prime field. It may still be one that is refused.

    A lone number is a degree or a polynomial's bits, and 2^m or GF(2^m) is a binary field. So it takes a label, an odd
    order, or a formula with a power.
    """
    bare, label = _without_label(spec[:_MAX_CHARACTERS])
    text = _as_formula(bare)
    if re.fullmatch("opf[0-9]*", name_key(text)) or _OF_CURVE.fullmatch(text) or _WITH_COLONS.fullmatch(bare):
        return True
    if label == "p":
        return _hex_digits(bare) is not None or is_expression(text.replace(" ", ""))
    if label == "gf" and re.fullmatch("0x[0-9a-f]*[13579bdf]|(?!0*1$)[0-9]*[13579]", text):
        return True
    return is_expression(text) and bool(re.search(r"\^|<<", text)) and not _POWER_OF_TWO.fullmatch(text)


def parse(spec: str | SupportsIndex) -> int:
    """The prime that a text names, or an integer that is itself the prime. Raises InputError."""
    if not isinstance(spec, str):
        return _checked(integer(spec, "a prime that is not a string"))
    if len(spec) > _MAX_CHARACTERS:
        raise _out_of_range(f"a spec of {len(spec):,} characters")
    bare = _without_label(spec)[0]
    if (name := name_key(bare)) in NAMED_PRIMES:
        u, k = NAMED_PRIMES[name]
        return (u << k) + 1
    if of_curve := _OF_CURVE.fullmatch(bare):
        return _of_curve(of_curve[1], is_order=of_curve[2] == "n")
    if digits := _hex_digits(bare):
        return _checked(int(digits, 16))
    text = _as_formula(bare)
    try:
        if re.fullmatch("[0-9 ]+", text) and " " in text:
            raise InputError("its digits are in groups. Write 0x before hex, and decimal without spaces")
        if not is_expression(text):
            raise InputError(_FORMS)
        number = evaluate(text, 2 * MAX_BITS)
    except TooLong as part:
        raise _out_of_range(str(part)) from None
    except InputError as error:
        raise InputError(f"can't read {spec[:40]!r} as a prime field: {error}") from None
    return _checked(number)


def is_lone_prime(spec: str) -> bool:
    """Whether the spec is a number that lacks only its label to be a prime field."""
    if not re.fullmatch("(?:0x)?[0-9a-f _]+", normalised(spec[:_MAX_CHARACTERS])):
        return False
    try:
        return bool(parse(spec))
    except InputError:
        return False


def is_prime(number: int) -> bool:
    """It is proved under 2^64 and for an Optimal Prime Field. Others pass the Baillie-PSW test."""
    if has_optimal_shape(number):
        return is_proth_prime(number)
    if number < _LARGEST_TRIAL**2:
        return number > 1 and not _small_factor(number)
    from sympy import isprime  # It is slow to import, and the standard primes don't need it.

    return bool(isprime(number))


def _without_label(spec: str) -> tuple[str, str]:
    """The spec without `p =` or `GF(…)`, and which of the two it had last: "p", "gf" or nothing."""
    text, label = normalised(spec).removesuffix("."), ""
    if found := re.match(_LABEL, text):
        text, label = text[found.end() :], "p"
    if order := re.fullmatch(rf"gf ?\( ?({_LABEL})?(.*?) ?\)", text):
        text, label = order[2], "p" if order[1] else "gf"
    return text, label


def _as_formula(text: str) -> str:
    """With one sign for a product. A space between two digits stays, and is refused: to join them would be a guess."""
    text = re.sub(r"\\cdot|\\times|[·×⋅]", "*", re.sub("(?<![0-9]) | (?![0-9])", "", text))
    return re.sub(r"(?<![0-9a-fx])([1-9][0-9]*)x(?=[0-9]+\^)", r"\1*", text)


def _hex_digits(text: str) -> str | None:
    """The digits of a number that can only be hex: it has 0x, colons, or a letter among at least eight digits."""
    digits = re.sub("[ :_]", "", text)
    if not re.fullmatch("(?:0x)?[0-9a-f]+", digits):
        return None
    return digits if digits[:2] == "0x" or ":" in text or (len(digits) >= 8 and not digits.isdigit()) else None


def _of_curve(name: str, is_order: bool) -> int:
    from ecckit.ref.curves.spec import parse as parse_curve  # The curves are built on this package.

    if standard := _STANDARD.get(name_key(name)):
        return standard.order if is_order else standard.p
    if name.endswith((".toml", ".pem", ".der")):
        raise InputError(".p and .n follow the name of a curve, and not a file: give the number itself, after p=")
    curve = parse_curve(name)
    if not is_order and curve.field_size % 2 == 0:
        raise InputError(f"{curve.name} is over a binary field, so it has no p; its order is {curve.name}.n")
    return curve.order if is_order else curve.field_size


@lru_cache(maxsize=256)
def _checked(p: int) -> int:
    if p < 3 or p.bit_length() > MAX_BITS:
        raise _out_of_range(
            str(p) if abs(p) < 1000 else f"a {'negative ' if p < 0 else ''}number of {p.bit_length()} bits"
        )
    if p in CURVE_PRIMES:
        return p
    shown = formula(p) if p % 2 else str(p)
    shown = shown if len(shown) <= 80 else f"this number of {p.bit_length()} bits"
    if p % 2 == 0:
        raise InputError(f"{shown} is not prime: it is even")
    if (factor := _small_factor(p)) or not is_prime(p):
        cause = f": it has the factor {factor}" if factor else ""
        nearest = f". The nearest prime of that shape is {formula(nearest_optimal(p))}" if has_optimal_shape(p) else ""
        raise InputError(f"{shown} is not prime{cause}{nearest}")
    return p


def _small_factor(number: int) -> int | None:
    trials = (2, *range(3, min(isqrt(number), _LARGEST_TRIAL) + 1, 2))
    return next((divisor for divisor in trials if number % divisor == 0 and divisor < number), None)


def _out_of_range(what: str) -> InputError:
    return InputError(f"{what} is out of range: prime fields run from p = 3 to {MAX_BITS} bits")
