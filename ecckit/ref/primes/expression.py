"""Reads sums of products of powers, such as 2^216*3^137-1. The text is parsed, and never evaluated as code.

Each number is bounded before it is made, so that no text takes long.
"""

import re

from ecckit.errors import InputError

_TOKEN = re.compile(r"0x[0-9a-f]+|[0-9]+|<<|[-+*^(){}]")
_CLOSING = {"(": ")", "{": "}"}
_MOST_NESTED = 20


class TooLong(InputError):
    """A part of the expression has too many bits."""


def is_expression(text: str) -> bool:
    """Whether it has only numbers, operators and brackets. They may still be out of order."""
    return bool(text) and not _TOKEN.sub("", text)


def evaluate(text: str, most_bits: int) -> int:
    """The value of a text that `is_expression`. Raises TooLong, or InputError if the text is malformed."""
    reader = _Reader(_TOKEN.findall(text), most_bits)
    value = reader.sum(0)
    reader.expect("")
    return value


class _Reader:
    def __init__(self, tokens: list[str], most_bits: int) -> None:
        self._tokens, self._most_bits = ["", *reversed(tokens)], most_bits

    def expect(self, token: str) -> None:
        if not self._take(token):
            found = self._tokens[-1]
            raise InputError(f"{found[:20]} is out of place" if found else f"a {token} is missing")

    def sum(self, depth: int) -> int:
        total = 0 if self._tokens[-1] in ("+", "-") else self._product(depth)
        while self._tokens[-1] in ("+", "-"):
            total += self._product(depth) if self._tokens.pop() == "+" else -self._product(depth)
        return total

    def _product(self, depth: int) -> int:
        """A shift binds as a product does, and so it needs brackets round it unless it stands alone."""
        value = self._power(depth)
        while self._take("*"):
            value = self._bounded(value * self._power(depth))
        if self._take("<<"):
            value = self._bounded(value * self._raised(2, self._power(depth)))
            if self._tokens[-1] != ")":
                raise InputError("a shift needs brackets round it, as in (1<<255)-19")
        return value

    def _power(self, depth: int) -> int:
        if depth > _MOST_NESTED:
            raise InputError(f"its brackets and powers nest more than {_MOST_NESTED} deep")
        base = self._atom(depth)
        return self._raised(base, self._power(depth + 1)) if self._take("^") else base

    def _atom(self, depth: int) -> int:
        token = self._tokens[-1]
        if not (token[:1].isdigit() or token in _CLOSING):
            raise InputError(f"a number is missing before {token}" if token else "a number is missing at its end")
        self._tokens.pop()
        if token in _CLOSING:
            value = self.sum(depth + 1)
            self.expect(_CLOSING[token])
            return value
        if len(token.lstrip("0")) > self._most_bits // 3:
            raise TooLong(f"a number of {len(token)} digits")
        return self._bounded(int(token, 16) if token.startswith("0x") else int(token.lstrip("0") or "0"))

    def _raised(self, base: int, exponent: int) -> int:
        if exponent < 0:
            raise InputError("an exponent is negative")
        if (abs(base).bit_length() - 1) * exponent > self._most_bits:
            raise TooLong(f"{_short(base)}^{_short(exponent)}")
        return self._bounded(pow(base, exponent))

    def _bounded(self, value: int) -> int:
        if value.bit_length() > self._most_bits:
            raise TooLong(f"a number of {value.bit_length()} bits")
        return value

    def _take(self, token: str) -> bool:
        is_next = self._tokens[-1] == token
        if is_next and token:
            self._tokens.pop()
        return is_next


def _short(number: int) -> str:
    return str(number) if number.bit_length() <= 64 else f"(a number of {number.bit_length()} bits)"
