"""Arithmetic on addresses that are known only as a base and an offset. Where an answer can't be had, it is None."""

from collections import Counter

from ecckit.verify.proof.values import AddressByte, Base, Carry, SymbolicAddress, Value

PAGE = 256


class Pointers:
    def __init__(self, bits: int) -> None:
        self.bits, self._half = bits, 1 << bits - 1
        self._sums: dict[frozenset[tuple[Base, int]], Base] = {}
        self._pages: dict[SymbolicAddress, Base] = {}

    def sum(self, a: Value, b: Value, carry: int = 0) -> Value:
        """Of addresses and ints. If the bases cancel, it is an int."""
        (first, x), (second, y) = _opened(a), _opened(b)
        base = self._combined(first, second, 1) if first and second else first or second
        offset = (x + y + carry + self._half) % (2 * self._half) - self._half
        return SymbolicAddress(base, offset) if base else offset % (2 * self._half)

    def inverted(self, a: Value) -> Value:
        """With every bit flipped."""
        if type(a) is Carry:
            return Carry(a.terms, not a.inverted)
        if type(a) is AddressByte:
            return self.part(self.inverted(a.address), a.is_high)
        base = self._combined(None, a.base, -1)
        assert base
        return SymbolicAddress(base, ~a.offset)

    def masked(self, a: Value, mask: int) -> Value:
        address, width = (a.address, 8) if type(a) is AddressByte else (a, self.bits)
        if type(address) is not SymbolicAddress or (type(a) is AddressByte and a.is_high):
            return None
        if mask < address.base.alignment:
            return address.offset & mask
        if (cleared := ~mask % (1 << width)) < address.base.alignment:
            moved = SymbolicAddress(address.base, address.offset & ~cleared)
            return self.part(moved, False) if type(a) is AddressByte else moved
        return None

    def is_zero(self, a: Value) -> int | None:
        """No object is at address 0, nor on AVR in the first page, which holds the ports."""
        address = a.address if type(a) is AddressByte and a.is_high else a
        return 0 if type(address) is SymbolicAddress and address.is_inside else None

    def part(self, whole: Value, is_high: bool) -> Value:
        if type(whole) is int:
            return whole >> 8 if is_high else whole & 255
        if origin := whole.base.page_of:
            page, low = divmod(whole.offset, PAGE)
            return AddressByte(SymbolicAddress(origin.base, origin.offset + PAGE * page), True) if is_high else low
        return AddressByte(whole if is_high else SymbolicAddress(whole.base, whole.offset % PAGE), is_high)

    def joined(self, low: Value, high: Value) -> Value:
        if type(high) is not AddressByte or not high.is_high:
            return None
        if low == self.part(high.address, False):
            return high.address
        if type(low) is not int:
            return None
        page, rest = divmod(high.address.offset, PAGE)
        origin = SymbolicAddress(high.address.base, rest)
        if origin not in self._pages:
            self._pages[origin] = Base(f"a page of {origin.base.name}", PAGE, page_of=origin)
        return SymbolicAddress(self._pages[origin], PAGE * page + low)

    def add(self, a: Value, b: Value, carry: Value, width: int) -> tuple[Value, Value] | None:
        """The sum and its carry, of ints, addresses and their bytes."""
        kinds = {type(a), type(b)}
        if width == self.bits:
            fits = kinds <= {int, SymbolicAddress} and type(carry) is int
            return self._add_whole(a, b, carry) if fits else None
        if width != 8 or not kinds <= {int, AddressByte}:
            return None
        highs = [each.is_high for each in (a, b) if type(each) is AddressByte]
        if type(carry) is int and not any(highs):
            total = self.sum(_whole(a), _whole(b), carry)
            return self.part(total, False), Carry((a, b, carry))
        return self._add_high(a, b, carry) if all(highs) else None

    def _add_high(self, a: Value, b: Value, carry: Value) -> tuple[Value, Value] | None:
        if type(carry) is int:
            if type(a) is type(b):  # two pages, whose low bytes must be each other's complement
                total = self.sum(a.address, b.address)
                if type(total) is not int or total % PAGE != PAGE - 1:
                    return None
                return self.part(self.sum(total, PAGE * carry), True), Carry()
            part, number = (a, b) if type(a) is AddressByte else (b, a)
            return self.part(self.sum(part.address, PAGE * (number + carry)), True), Carry()
        if type(carry) is not Carry or carry.inverted or not carry.terms:
            return None
        *lows, first_carry = carry.terms
        for order in (lows, lows[::-1]):
            wholes = [self._matched(low, high) for low, high in zip(order, (a, b), strict=True)]
            if None not in wholes:
                total, carry = self._add_whole(wholes[0], wholes[1], first_carry)
                return self.part(total, True), carry
        return None

    def _matched(self, low: Value, high: Value) -> Value:
        if type(low) is int:
            return low | high << 8 if type(high) is int else None
        return self.joined(low, high)

    def _add_whole(self, a: Value, b: Value, carry: int) -> tuple[Value, Value]:
        total = self.sum(a, b, carry)
        if type(a) is int:
            a, b = b, a
        if type(b) is int:  # an object is not at address 0, so one byte before it doesn't wrap either
            known = a.is_inside and total.base.low - 1 <= total.offset <= total.base.high
            return total, (a.offset + b + carry - total.offset) >> self.bits if known else Carry()
        if type(total) is int and any(x.is_inside and self.inverted(y).is_inside for x, y in ((a, b), (b, a))):
            return total, int(a.offset + b.offset + carry >= 0)  # a comparison within one object
        return total, Carry()

    def _combined(self, first: Base | None, second: Base, factor: int) -> Base | None:
        factors = Counter(dict(first.terms or [(first, 1)])) if first else Counter[Base]()
        factors.update({base: factor * times for base, times in second.terms or [(second, 1)]})
        terms = frozenset(term for term in factors.items() if term[1])
        if len(terms) < 2 and all(times == 1 for _, times in terms):
            return next((base for base, _ in terms), None)
        return self._sums.setdefault(terms, Base("a sum of addresses", terms=terms))


def _opened(value: Value) -> tuple[Base | None, int]:
    return (None, value) if type(value) is int else value


def _whole(low: Value) -> Value:
    return low if type(low) is int else low.address
