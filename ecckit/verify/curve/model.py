"""The model of one function of a curve's library, with its families of operands."""

import itertools
from collections.abc import Collection, Hashable, Iterator
from functools import lru_cache
from random import Random

from ecckit.contract.curve_functions import sizes
from ecckit.contract.signature import Form, Param, Signature
from ecckit.ref import Curve
from ecckit.ref.curves.curve import rejections
from ecckit.verify.curve.answers import digest_of, expect_of, pack
from ecckit.verify.curve.parameters import ParameterValues, parameter_values
from ecckit.verify.model import ALL_OPERANDS, FunctionModel, OperandFamily, Reply, Values, in_turn

_TRIES = 40  # for a signature that rejects its nonces in a given way
# Functions that share their point multiplication. The first that a library has stands for the rest in a light build.
_KIN = (("ecdh", "point_mul", "self_test"), ("sign", "public_key", "base_mul", "sign_with_nonce", "self_test"))
_rejections = lru_cache(maxsize=4096)(rejections)


class CurveModel(FunctionModel):
    long_calls = True

    def __init__(self, curve: Curve, signature: Signature, plain: bool, beside: Collection[str] = ()) -> None:
        """`plain` is as `expect` takes it. `beside` has the names of the library's functions."""
        super().__init__(signature, sizes(curve))
        self._curve, self._name, self._plain = curve, signature.name, plain
        self._secrets = [param for param in self.params if param.secret]
        leaders = [next(filter(beside.__contains__, kin), self._name) for kin in _KIN if self._name in kin]
        self.is_essential = not leaders or self._name in leaders

    def expected(self, values: Values, given: Reply) -> Reply:
        output, codes = expect_of(self._curve, self._name, values, self._plain)
        return Reply(
            output if self.signature.output else None, given.returned if given.returned in codes else min(codes)
        )

    def disclosed(self, values: Values) -> Hashable:
        """The nonces that signing passes over."""
        if self._name != "sign":
            return None
        k, digest, random = values
        return _rejections(self._curve, int.from_bytes(k, "big"), digest, random or b"")

    def random(self, rng: Random) -> Values:
        return self._random(parameter_values(self._curve, rng))

    def measured(self, rng: Random) -> Values:
        """Valid inputs, with `random` given, uncompressed points and hashes of 32 bytes."""
        while True:
            values = self.random(rng)
            rng.getrandbits(64)  # nothing uses this draw, but the recorded figures' inputs follow it
            if not self.expected(values, Reply(None, 0)).returned:
                return values

    def families(self, rng: Random) -> list[OperandFamily]:
        source = parameter_values(self._curve, rng)
        edges, related = OperandFamily("edge", self._edges(source)), OperandFamily("related", self._related(source))
        if self._secrets:
            return [edges, OperandFamily("secrets", self._varied_secrets(source), compared=True), related]
        return [OperandFamily("random", iter([self._random(source)])), edges, related]

    def refusals(self, rng: Random) -> list[OperandFamily]:
        """Those with a bad secret are compared with each other, and a bad public input is tried with two secrets."""
        source, families = parameter_values(self._curve, rng), []
        base = self._random(source)
        for param in self.params:
            for index, (name, bad) in enumerate(source.bad(param).items()):
                cases = [self._with(base, param, value) for value in bad]
                if cases and self._secrets and not param.secret and index == 0:
                    pair = [cases[0], self._with_new_secrets(source, cases.pop(0))]
                    families.append(OperandFamily(name, iter(pair), least=2, compared=True))
                least = 2 if param.secret else 1
                families.append(OperandFamily(name, iter(cases), least=least, compared=param.secret))
        if self._name == "point_add":
            opposite = (pack(self._curve, self.params, numbers) for numbers, _ in source.bad_sums())
            families.append(OperandFamily("opposite points", opposite, least=1))
        return families

    def everything(self, rng: Random) -> OperandFamily | None:
        """The first input at each valid value, if it is a scalar."""
        if not self.params or self.params[0].form is not Form.SCALAR:
            return None

        def cases() -> Iterator[Values]:
            source = parameter_values(self._curve, rng)
            _, *others = self._random(source)
            yield from ((source.scalars_to_bytes(k), *others) for k in range(1, self._curve.order))

        name = ALL_OPERANDS if len(self.params) == 1 else "all scalars"
        return OperandFamily(name, cases(), self._curve.order, compared=True)

    def _with(self, values: Values, param: Param, value: bytes | None) -> Values:
        return tuple(value if each is param else old for each, old in zip(self.params, values, strict=True))

    def _random(self, source: ParameterValues, **given: bytes | None) -> Values:
        values = tuple(given[param.name] if param.name in given else source.random(param) for param in self.params)
        return self._signed(source, given.get("pub"), values[1] or b"") if self._name == "verify" else values

    def _signed(self, source: ParameterValues, public: bytes | None, digest: bytes) -> Values:
        """Valid inputs of `verify`. A key that is given is kept if it is G or -G, whose private keys are known."""
        curve = self._curve
        known = {1: curve.generator, curve.order - 1: -curve.generator}
        k = next((k for k, point in known.items() if public in (point.encode(), point.encode(True))), None)
        if k is None:
            k = source.scalar()
            public = curve.public_key(k, compressed=public is not None and public[0] != 4)
        return public, digest, curve.sign(k, digest)

    def _with_new_secrets(self, source: ParameterValues, values: Values, keep: Param | None = None) -> Values:
        return tuple(
            source.random(param) if param.secret and param is not keep and value is not None else value
            for param, value in zip(self.params, values, strict=True)
        )

    def _varied_secrets(self, source: ParameterValues) -> Iterator[Values]:
        """Cases that differ only in their secrets, so that each has an earlier one to be compared with."""

        def fresh(values: Values, keep: Param | None = None, rejected: tuple[bool, ...] = ()) -> Values:
            """New secrets, drawn until `sign` rejects its nonces in this way."""
            for _ in range(_TRIES):
                values = self._with_new_secrets(source, values, keep)
                if self.disclosed(values) in (None, rejected):
                    break
            return values

        def at_edges(param: Param) -> Iterator[Values]:
            for value in source.edges(param):
                yield fresh(self._with(base, param, value), keep=param)
                if value is None:  # a null pointer is no secret, so this case needs a twin of its own
                    yield fresh(self._with(base, param, value))

        base = fresh(self._random(source))
        yield base
        yield from in_turn(map(at_edges, self._secrets))
        if self._name == "sign":
            yield from (fresh(base, rejected=(False,)) for _ in range(2))

    def _edges(self, source: ParameterValues) -> Iterator[Values]:
        """Every input but a scalar at an edge, all at once. A signature to verify is made to suit the others."""
        left_out = (Form.SCALAR, Form.SIGNATURE) if self._name == "verify" else (Form.SCALAR,)
        columns = [zip(itertools.repeat(p.name), source.edges(p)) for p in self.params if p.form not in left_out]
        for row in itertools.zip_longest(*columns):
            yield self._random(source, **dict(filter(None, row)))

    def _related(self, source: ParameterValues) -> Iterator[Values]:
        """Inputs that are aimed at something through their relation to each other."""
        for numbers in self._related_numbers(source):
            yield pack(self._curve, self.params, numbers)

    def _related_numbers(self, source: ParameterValues) -> Iterator[Values]:
        curve, n = self._curve, self._curve.order
        match self._name:
            case "point_add":
                yield from (numbers for numbers, _ in source.sums())
            case "verify":
                contrived = [source.contrived_signatures(), source.contrived_forgeries()]
                yield from (numbers for numbers, _ in in_turn([source.forgeries(), *contrived, source.signatures()]))
            case "sign_with_nonce":
                nonce = source.scalar()
                yield source.key, digest_of(curve, -(nonce * curve.generator).x * source.key % n), nonce  # s is zero
            case "scalar_add" | "scalar_sub" | "scalar_mul":
                a = source.scalar()
                yield from ((a, a), (a, n - a), (a, pow(a, -1, n)), *itertools.product((0, 1, n - 1), repeat=2))
