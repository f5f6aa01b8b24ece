"""Values for one parameter of a curve's function, by its form: random ones, edges, and ones that must be refused.

So a function gets its cases from its signature alone. Most values are those of `operands`, and these are added:

- Scalars that are powers of two, sparse or dense.
- `random` that is null, all zeros or all ones. Hashes and data of 0 to 257 bytes.
- Valid seeds on either side of a multiple of n, or one bit from all ones. Multiples of n and one repeated byte must be
  refused.
- DER numbers with and without a leading zero. DER that isn't strict must be refused.
- More wrong tags and lengths for an encoded point.
"""

from collections.abc import Iterable
from random import Random
from typing import Any

from ecckit.contract.curve_functions import sizes
from ecckit.contract.signature import Form, Param
from ecckit.ref import Curve
from ecckit.ref.curves import ecdsa, parameters_of
from ecckit.verify.curve.answers import raw
from ecckit.verify.curve.operands import Aimed, CurveOperands, XOnlyOperands
from ecckit.verify.curve.special_values import twisted_xs, unreduced

OUTSIDE = "outside the subgroup"  # a refusal of these may take a whole multiplication, so they are a family apart
_POINTS = (Form.POINT, Form.PUBLIC_KEY)


def _values(aimed: Aimed) -> list[Any]:
    return [value for value, _ in aimed]


class ParameterValues(CurveOperands):
    def scalars_to_bytes(self, *values: int) -> bytes:
        size = self.curve.scalar_bytes
        return b"".join(min(value, 256**size - 1).to_bytes(size, "big") for value in values)

    def random(self, param: Param) -> bytes:
        """A valid value: uniform, with points uncompressed and hashes of the usual length."""
        match param.holds or param.form:
            case Form.SCALAR:
                return self.scalars_to_bytes(self.scalar())
            case Form.POINT:
                return raw(self.scalar() * self._g)
            case Form.PUBLIC_KEY:
                return (self.scalar() * self._g).encode()
            case Form.SIGNATURE:
                return self.scalars_to_bytes(self.scalar(), self.scalar())
            case Form.DER:
                return ecdsa.to_der(self.scalar(), self.scalar())
            case Form.STRING:
                return self.digest()
        return self.rng.randbytes(sizes(self.curve)[param.form])

    def edges(self, param: Param) -> Iterable[bytes | None]:
        """Valid values at which code is likely to go wrong."""
        n, size = self._n, self.curve.scalar_bytes
        match param.holds or param.form:
            case Form.SCALAR:
                return map(self.scalars_to_bytes, self._edge_scalars())
            case Form.POINT:
                return (raw(point) for point, _ in self.points())
            case Form.PUBLIC_KEY:
                return (encoded for encoded, _ in self.encodings())
            case Form.SIGNATURE:
                return (self.scalars_to_bytes(r, s) for r, s in self._edge_signatures())
            case Form.DER:
                return (ecdsa.to_der(r, s) for r, s in self._edge_signatures())
            case Form.RANDOM:
                return None, *(byte * self.curve.field.byte_length for byte in (b"\0", b"\xff"))
            case Form.SEED:
                full, top = self._largest_seeds()
                return map(self._seed, (1, full - 1, full >> 1, full ^ 0x100, n - 1, n + 1, top - 1, top + 1))
            case Form.STRING:
                others = (self.digest(length) for length in (size - 1, 1, size + 1, 20, 2 * size + 1, 257))
                return b"", *_values(self.digests())[::-1], self.scalars_to_bytes(n), b"\xff" * size, *others
        return ()

    def bad(self, param: Param) -> dict[str, list[bytes]]:
        """Values that are refused, by family. Only 0 is not, by the arithmetic of scalars."""
        n, full = self._n, (1 << 8 * self.curve.scalar_bytes) - 1
        outside = [(0, 1), (1, 0), (n, 1), (1, n), (full, full)]
        match param.holds or param.form:
            case Form.SCALAR:
                return {"scalar out of range": [self.scalars_to_bytes(k) for k, _ in self.bad_scalars()]}
            case Form.SEED:
                repeated = [bytes([byte]) * sizes(self.curve)[Form.SEED] for byte in (0xFF, 0x01, 0xA5)]
                return {"zero key": list(map(self._seed, (0, self._largest_seeds()[1], n))), "repeated byte": repeated}
            case Form.POINT:
                return self._bad_raw_points()
            case Form.PUBLIC_KEY:
                return self._bad_keys()
            case Form.SIGNATURE:
                return {"signature out of range": [self.scalars_to_bytes(r, s) for r, s in outside]}
            case Form.DER:
                in_der = [ecdsa.to_der(r, s) for r, s in outside]
                return {"signature out of range": in_der, "bad DER": self._bad_der(full + 1)}
        return {}

    def _seed(self, value: int) -> bytes:
        return value.to_bytes(sizes(self.curve)[Form.SEED], "big")

    def _largest_seeds(self) -> tuple[int, int]:
        """The largest of all, and the largest multiple of n under that."""
        full = (1 << 8 * sizes(self.curve)[Form.SEED]) - 1
        return full, (full - 1) // self._n * self._n

    def _edge_scalars(self) -> list[int]:
        """1 and n - 1 come first. The rest are shuffled, so that short campaigns cover them between them."""
        n, bits = self._n, self._n.bit_length()
        sparse = [sum({1 << self.rng.randrange(bits - 1) for _ in range(3)}) for _ in range(2)]
        dense = [(1 << bits - 1) - 1 - value for value in sparse]
        rest = [*_values(self.scalars(self._g)), *(1 << bit for bit in (7, 8, 16, 32, bits // 2)), *sparse, *dense]
        self.rng.shuffle(rest)
        return [value for value in dict.fromkeys([1, n - 1, *rest]) if 0 < value < n]

    def _edge_signatures(self) -> list[tuple[int, int]]:
        """DER drops leading zeros, and adds one before a set bit."""
        n = self._n
        numbers = [value for value in (1, n - 1, 0x7F, 0x80, 0x100, n >> 8, n >> 1) if 0 < value < n]
        return [(1, 1), (n - 1, n - 1), *zip(numbers, [*numbers[1:], 1], strict=True)]

    def _bad_raw_points(self) -> dict[str, list[bytes]]:
        outside = _values(self.outside_subgroup())
        x, y, top = self.point.x, self.point.y, 1 << 8 * self.curve.field.byte_length - 1
        fills_bytes = parameters_of(self.curve).group.is_reduced(top)
        large = [(2 * top - 1, y), (x, 2 * top - 1)] if fills_bytes else [(x | top, y), (x, y | top)]
        invalid = [pair for pair in (*_values(self.bad_points()), (x ^ 2, y), *large) if pair not in outside]
        return {OUTSIDE: [self.raw(*pair) for pair in outside], "invalid point": [self.raw(*pair) for pair in invalid]}

    def _bad_keys(self) -> dict[str, list[bytes]]:
        families = {name: [b"\4" + point for point in points] for name, points in self._bad_raw_points().items()}
        families[OUTSIDE] += [self.curve.point(*pair).encode(True) for pair, _ in self.outside_subgroup()]
        long, short, size = self.point.encode(), self.point.encode(compressed=True), self.curve.field.byte_length
        xs = [unreduced(self.curve, self.point)[0][0], *twisted_xs(self.curve, self.rng)]
        families["invalid point"] += [bytes([tag]) + self.raw(x, 0)[:size] for x in xs for tag in (2, 3)]
        tags = [bytes([tag]) + long[1:] for tag in (0, 2, 6, 7, 0x84)]
        tags += [bytes([tag]) + short[1:] for tag in (0, 1, 6, 0x82)]
        lengths = [b"", b"\4", short[:-1], short + b"\0", long + bytes(256)]
        return families | {"bad encoding": list(dict.fromkeys([*_values(self.malformed()), *tags, *lengths]))}

    def _bad_der(self, too_long: int) -> list[bytes]:
        good, item = ecdsa.to_der(self.scalar(), self.scalar()), ecdsa.der_item
        one = item(2, b"\1")
        numbers = (item(2, b"\0\1"), item(2, b"\x80"), item(2, b""), item(3, b"\1"), b"\2\x81\1\1", b"\2\x7f\1")
        bodies = [one, one * 3, one * 2 + b"\0", *(one + bad for bad in numbers), *(bad + one for bad in numbers)]
        framing = [b"", good[:1], good[:2], good[:-1], good + b"\0", good + bytes(256), b"\x31" + good[1:]]
        framing += [b"\x30\x81\6" + one * 2, b"\x30\x80" + one * 2, b"\x30\x81"]
        return [*framing, *(item(0x30, body) for body in bodies), ecdsa.to_der(too_long, 1), ecdsa.to_der(1, too_long)]


class _XOnlyParameterValues(ParameterValues, XOnlyOperands):
    def edges(self, param: Param) -> Iterable[bytes | None]:
        if (param.holds or param.form) not in _POINTS:
            return super().edges(param)
        return map(self.raw, [*_values(self.xs_outside_subgroup()), self._g.x, *_values(self.xs_of_small_order())])

    def _bad_raw_points(self) -> dict[str, list[bytes]]:
        return {"unreduced": [self.raw(x) for x, _ in self.unreduced_xs()]}

    def _bad_keys(self) -> dict[str, list[bytes]]:
        malformed = [*_values(self.malformed()), b"", raw(self.point) + bytes(256)]
        small = [self.raw(x) for x, _ in self.xs_of_small_order()]
        return self._bad_raw_points() | {"bad encoding": malformed, "small order": small}


def parameter_values(curve: Curve, rng: Random) -> ParameterValues:
    return (_XOnlyParameterValues if curve.x_only else ParameterValues)(curve, rng)
