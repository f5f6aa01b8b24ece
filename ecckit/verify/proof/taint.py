"""The domain that knows only which bits are fixed, and whether the others depend on a secret.

A word with few open bits is kept as `Cases`, with itself as the selector. That keeps an index tied to the addresses
that are made from it, so a store through a secret index reaches only the words that it really can.
"""

from collections.abc import Sequence
from functools import lru_cache

from ecckit.verify.proof.values import Cases, Table, Value, are_ints, column, holds_pointers

ALL = -1  # as a mask
_FEW_BITS = 6  # a word with no more open bits is always cases
_MOST_BITS = 8  # and with these, when a sum or an address needs it


class Unknown:
    """Masks: the bits that are 1, those that are open, and those of the open ones that depend on a secret."""

    __slots__ = ("free", "ones", "secret")

    def __init__(self, ones: int, free: int, secret: int) -> None:
        self.ones, self.free, self.secret = ones, free, secret & free


def make(ones: int, free: int, secret: int, few: int = _FEW_BITS) -> Value:
    if not free:
        return ones
    word = Unknown(ones, free, secret)
    is_uniform = word.secret in (0, free)  # cases would make every bit as secret as any
    return word if free.bit_count() > few or not is_uniform else Cases(word, _settings(ones, free), False, word)


def opened(word: Value) -> tuple[int, int, int]:
    return (word, 0, 0) if type(word) is int else (word.ones, word.free, word.secret)


def joined(words: Sequence[Value]) -> tuple[int, int, int]:
    """The masks of a word that may be any of these."""
    always, ever, secret = ALL, 0, 0
    for word in set(words):
        if type(word) is int:
            always, ever = always & word, ever | word
        else:
            always, ever, secret = always & word.ones, ever | word.ones | word.free, secret | word.secret
    return always, ever & ~always, secret


@lru_cache(maxsize=4096)
def _settings(ones: int, free: int) -> tuple[int, ...]:
    numbers = [ones]
    for bit in (1 << place for place in range(free.bit_length()) if free >> place & 1):
        numbers += [number | bit for number in numbers]
    return tuple(numbers)


@lru_cache(maxsize=64)
def _byte(word: Value, place: int) -> Value:
    """A byte of a wider word may be an index, so it is cases, and the same ones each time that it is loaded."""
    ones, free, secret = (mask >> place & 255 for mask in opened(word))
    return make(ones, free, secret, _MOST_BITS)


forget_bytes = _byte.cache_clear


class Taint:
    """Implements `Domain`. What the caller left behind counts as secret."""

    word: type = Unknown

    def __init__(self, word_bytes: int) -> None:
        self.at, self._bits = 0, 8 * word_bytes

    def unknown(self, width: int, why: str, sources: Sequence[Value] | None = None) -> Value:
        return make(0, (1 << width) - 1, ALL if sources is None or any(opened(source)[2] for source in sources) else 0)

    def xor(self, a: Value, b: Value) -> Value:
        (x, p, s), (y, q, t) = opened(a), opened(b)
        return make((x ^ y) & ~(p | q), p | q, s | t)

    def and_(self, a: Value, b: Value) -> Value:
        (x, p, s), (y, q, t) = opened(a), opened(b)
        return make(x & y, (x | p) & (y | q) & ~(x & y), s | t)

    def or_(self, a: Value, b: Value) -> Value:
        (x, p, s), (y, q, t) = opened(a), opened(b)
        return make(x | y, (p | q) & ~(x | y), s | t)

    def shift(self, a: Value, places: int, width: int) -> Value:
        (x, p, s), mask = opened(a), (1 << width) - 1
        if width == 8 and places <= 0 and self._bits > 8:
            return _byte(a, -places)
        if places < 0:
            return make(x >> -places & mask, p >> -places & mask, s >> -places)
        return make(x << places & mask, p << places & mask, s << places)

    def spread(self, bit: Value, width: int) -> Value:
        ones, free, secret = opened(bit)
        return make(-ones % (1 << width), -free % (1 << width), -secret)

    def add(self, a: Value, b: Value, carry: Value, width: int) -> tuple[Value, Value]:
        """Carries only grow with the operands, so one that is the same in the least sum and the greatest is fixed."""
        (x, p, s), (y, q, t), (z, r, u) = opened(a), opened(b), opened(carry)
        least, mask = x + y + z, (1 << width) - 1
        free = (least ^ least + p + q + r) | p | q | r
        ones, secret = least & ~free, ALL if s or t or u else 0
        return make(ones & mask, free & mask, secret), make(ones >> width, free >> width, secret)

    def mul(self, a: Value, b: Value, width: int) -> Value:
        (x, p, s), (y, q, t) = opened(a), opened(b)
        return make(0, (1 << min(((x | p) * (y | q)).bit_length(), width)) - 1, ALL if s or t else 0)

    def is_zero(self, a: Value) -> Value:
        ones, free, secret = opened(a)
        return make(0, 1, bool(secret)) if free and not ones else int(not ones)

    def tabulate(self, values: Sequence[Value]) -> Table | None:
        selector = None
        for value in values:
            own = value.selector if type(value) is Cases else value if type(value) is Unknown else selector
            if selector and own is not selector:
                return None
            selector = own
        if not selector or selector.free.bit_count() > _MOST_BITS:
            return None
        numbers = _settings(selector.ones, selector.free)
        return selector, [numbers if value is selector else column(value, selector, len(numbers)) for value in values]

    def choose(self, selector: Unknown, entries: Sequence[Value]) -> Value:
        if len(distinct := set(entries)) == 1:
            return entries[0]
        if are_ints(distinct):
            return Cases(selector, entries)
        if not holds_pointers(distinct):
            return make(*opened(self.collapse(selector, [self._plain(entry) for entry in distinct])))
        return Cases(selector, entries, True)

    def collapse(self, selector: Unknown, entries: Sequence[Value]) -> Value:
        ones, free, secret = joined(entries)
        return Unknown(ones, free, ALL if selector.secret else secret) if free else ones

    def is_secret(self, selector: Unknown) -> bool:
        return bool(selector.secret)

    def _plain(self, entry: Value) -> Value:
        if type(entry) is not Cases:
            return entry
        return entry.word or self.collapse(entry.selector, list(map(self._plain, set(entry.entries))))
