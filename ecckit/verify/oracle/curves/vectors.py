"""A curve's test vectors: those aimed at faults first, then random ones without end.

This module puts the values of `ecckit.verify.curve.operands` in the order of a vector file. The default of 60 tests of
`point_mul` takes in every aimed vector. Until they run out, two aimed tests in three must be refused, so a short file
has the dangerous ones. A bad key for `verify` comes with a forgery that holds if the key isn't checked.

Where a Montgomery curve's vector of `point_mul` has a point outside the subgroup, its k is a multiple of 8. So a plain
ladder gives the same answer as one that removes a part of small order.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count, cycle, islice, zip_longest
from random import Random

from ecckit.ref.curves import Curve, parameters_of
from ecckit.ref.curves.rfc import RfcCurve
from ecckit.verify.curve.answers import digest_of
from ecckit.verify.curve.operands import Aimed, CurveOperands, XOnlyOperands, coordinates
from ecckit.verify.curve.rfc_operands import rfc_operands
from ecckit.verify.curve.special_values import has_fixed_vectors
from ecckit.verify.oracle.curves.operations import Values, expected
from ecckit.verify.oracle.subject import Vector
from ecckit.verify.oracle.vectors import require_count

DEFAULT_COUNT = 60  # which takes in every aimed vector of NIST's curves


def vectors(curve: Curve, ops: Iterable[str], number: int, seed: int) -> Iterator[Vector]:
    require_count(number)
    source = _XOnlyVectors if curve.x_only else _Vectors

    def cases(op: str) -> Aimed:
        return (
            _rfc_cases(curve, op, f"{seed} {op}")
            if isinstance(curve, RfcCurve)
            else source(curve, f"{seed} {op}").cases(op)
        )

    return (
        Vector(op, inputs, expected(curve, op, inputs), purpose)
        for op in ops
        for _, (inputs, purpose) in zip(range(number), cases(op), strict=False)
    )


def _rfc_cases(curve: RfcCurve, op: str, seed: str) -> Aimed:
    """A seed of one repeated byte is left out, since only ecckit's own code refuses that."""
    source = rfc_operands(curve, Random(seed))
    yield source.random(op), "random"
    aimed = _in_turn(source.valid(op), source.invalid(op) if op != "keypair" else iter(()))
    yield from ((inputs, purpose) for inputs, purpose in aimed if all(inputs) or "message of 0" in purpose)
    while True:
        yield source.random(op), "random"


def _in_turn(*families: Aimed) -> Aimed:
    return filter(None, chain.from_iterable(zip_longest(*families)))


def _alone(values: Aimed) -> Aimed:
    return (((value,), purpose) for value, purpose in values)


class _Vectors(CurveOperands):
    """For each operation, a method gives the cases with an answer, and one the cases that must be refused."""

    def __init__(self, curve: Curve, seed: str) -> None:
        super().__init__(curve, Random(seed))
        self._q = self.point  # it takes the first draw

    def cases(self, op: str) -> Aimed:
        families: dict[str, tuple[Callable[[], Aimed], Callable[[], Aimed]]] = {
            "base_mul": (lambda: _alone(self.scalars(self._g)), self._with_bad_scalars),
            "point_mul": (self._point_mul, self._bad_point_mul),
            "point_add": (self.sums, self._bad_point_add),
            "ecdh": (self._ecdh, self._bad_ecdh),
            "sign": (self._sign, lambda: self._with_bad_scalars(self.digest())),
            "verify": (self.signatures, self._bad_verify),
            "compress": (lambda: ((coordinates(point), purpose) for point, purpose in self.points()), self.bad_points),
            "decompress": (lambda: _alone(self.encodings()), lambda: _alone(self.bad_encodings())),
        }
        good, bad = families["decompress" if op == "validate" else op]
        refused = bad()  # takes two turns in three, so that a short file has the dangerous inputs
        seen = set()
        for inputs, purpose in _in_turn(good(), refused, refused):
            if inputs not in seen:
                seen.add(inputs)
                yield inputs, purpose
        for index in count():
            yield self._random(op, index), "random"

    def _random(self, op: str, index: int) -> Values:
        k = self.scalar()
        if op in ("base_mul", "sign"):
            return (k,) if op == "base_mul" else (k, self.digest())
        point = k * self._g
        encoded = point.encode(compressed=index % 2 == 1)
        if op == "verify":
            digest = self.digest()
            return encoded, digest, *self.signed(digest, k)
        if op == "point_add":
            return *coordinates(point), *coordinates(self.scalar() * self._g)
        operands: Values = coordinates(point) if op in ("point_mul", "compress") else (encoded,)
        return (self.scalar(), *operands) if op in ("point_mul", "ecdh") else operands

    def _odd_scalar(self) -> int:
        """It takes no point of even order to infinity, where a careless function might refuse after all."""
        return self.rng.randrange(1, self._n - 1, 2)

    def _with_bad_scalars(self, *others: int | bytes) -> Aimed:
        return (((k, *others), purpose) for k, purpose in self.bad_scalars())

    def _point_mul(self) -> Aimed:
        yield (self.scalar(), *coordinates(self._q)), "random"
        yield from (((k, *coordinates(self._q)), purpose) for k, purpose in self.scalars(self._q))
        yield (self.scalar(), *coordinates(self._g)), "the point is G"
        yield (self.scalar(), *coordinates(-self._g)), "the point is -G"
        yield from (((self.scalar(), *coordinates(point)), "x = 0") for point in self.zero_points())

    def _bad_point_mul(self) -> Aimed:
        yield from (((self._odd_scalar(), *pair), purpose) for pair, purpose in self.bad_points())
        yield from self._with_bad_scalars(*coordinates(self._q))

    def _bad_point_add(self) -> Aimed:
        good, pairs = coordinates(self._q), list(self.bad_points())
        yield from self.bad_sums()
        yield from (((*pair, *good), f"first point: {purpose}") for pair, purpose in pairs)
        yield from (((*good, *pair), f"second point: {purpose}") for pair, purpose in pairs)

    def _ecdh(self) -> Aimed:
        forms = [self._q.encode(), self._q.encode(compressed=True)]
        yield (self.scalar(), forms[0]), "uncompressed peer"
        yield (self.scalar(), forms[1]), "compressed peer"
        yield from (((self.scalar(), point.encode()), "x = 0") for point in self.zero_points())
        for (k, purpose), peer in zip(self.scalars(self._q), cycle(forms)):
            yield (k, peer), purpose

    def _bad_ecdh(self) -> Aimed:
        yield from (((self._odd_scalar(), peer), purpose) for peer, purpose in self.bad_encodings())
        yield from self._with_bad_scalars(self._q.encode())

    def _sign(self) -> Aimed:
        yield from (((self.scalar(), digest), purpose) for digest, purpose in self.digests())
        yield from (((k, self.digest()), purpose) for k, purpose in islice(self.scalars(self._g), 4))

    def _bad_verify(self) -> Aimed:
        # On a tiny curve a forgery may be valid by chance, and is then left out.
        contrived = iter(()) if has_fixed_vectors(self.curve) else self.contrived_forgeries()
        for inputs, purpose in _in_turn(self.forgeries(), self._bad_keys(), contrived):
            if expected(self.curve, "verify", inputs) is None:
                yield inputs, purpose

    def _bad_keys(self) -> Aimed:
        """Where it can be done, with a signature that is valid unless the key is checked."""
        curve, n, digest = self.curve, self._n, self.digest()
        for pub, purpose in self.bad_encodings():
            # G + T stands for the key 1, and T for 0, if u2 is a multiple of the cofactor and so removes T.
            key = 0 if "small order" in purpose else 1 if "subgroup" in purpose else None
            r, s = self.signed(digest)
            message = digest
            if key is not None:
                u1, u2 = self.scalar(), curve.cofactor % n
                total = (u1 + u2 * key) * self._g
                if total and (r := total.x % n):
                    s = r * pow(u2, -1, n) % n
                    message = digest_of(curve, u1 * s % n)
            yield (pub, message, r, s), f"bad key: {purpose}"


class _XOnlyVectors(_Vectors, XOnlyOperands):
    def _random(self, op: str, index: int) -> Values:
        k, x = self.scalar(), (self.scalar() * self._g).x
        return (k,) if op == "base_mul" else (k, x if op == "point_mul" else self.raw(x))

    def _valid(self) -> Iterator[tuple[int, int, str]]:
        yield self.scalar(), self._q.x, "random"
        for x, purpose in self.xs_outside_subgroup():
            yield self.scalar() if "twist" in purpose else self._odd_scalar(), x, purpose
        yield from ((k, self._q.x, purpose) for k, purpose in self.scalars(self._q))
        yield self.scalar(), self._g.x, "the point is G"

    def _invalid(self, multiple: int) -> Iterator[tuple[int, int, str]]:
        """The scalars for points of small order are multiples of that number."""
        yield from (((self._odd_scalar() // 8 | 1) * multiple, x, purpose) for x, purpose in self.xs_of_small_order())
        yield from ((self.scalar(), x, purpose) for x, purpose in self.unreduced_xs())

    def _point_mul(self) -> Aimed:
        """Outside the subgroup k is a multiple of 8, so that code which removes a part of small order passes too."""
        group = parameters_of(self.curve).group
        for k, x, purpose in self._valid():
            yield (k if group.multiply_x(self._n, x) is None else k & -8 or 8, x), purpose

    def _bad_point_mul(self) -> Aimed:
        # Its points are trusted, so nothing is asked of the point 0, which a plain ladder can't take.
        yield from (((k, x), purpose) for k, x, purpose in self._invalid(8) if x and k < self._n)
        yield from self._with_bad_scalars(self._q.x)

    def _ecdh(self) -> Aimed:
        return (((k, self.raw(x)), purpose) for k, x, purpose in self._valid())

    def _bad_ecdh(self) -> Aimed:
        yield from (((k, self.raw(x)), purpose) for k, x, purpose in self._invalid(1))
        yield from (((self.scalar(), peer), purpose) for peer, purpose in self.malformed())
        yield from self._with_bad_scalars(self.raw(self._q.x))
