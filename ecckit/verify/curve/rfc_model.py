"""The model of one function of X25519, X448 or Ed25519. The steps of a verification get the cases of `verify`."""

from collections.abc import Collection, Iterator
from itertools import cycle
from random import Random

from ecckit.contract.curve_functions import all_sizes
from ecckit.contract.signature import Form, Signature
from ecckit.ref.curves.rfc import RfcCurve
from ecckit.verify.curve.answers import expect_of
from ecckit.verify.curve.operands import Aimed
from ecckit.verify.curve.rfc_answers import Verification
from ecckit.verify.curve.rfc_operands import RfcOperands, rfc_operands
from ecckit.verify.model import FunctionModel, OperandFamily, Reply, Values

# What stands for a function in a light build, if the library has it. The self-test only repeats the others.
_STAND_INS = {"public_key": "ecdh", "keypair": "sign", "verify_final": "verify", "self_test": None}


class RfcModel(FunctionModel):
    long_calls = True

    def __init__(self, curve: RfcCurve, signature: Signature, plain: bool, beside: Collection[str] = ()) -> None:
        """`plain` is as `expect` takes it. `beside` has the names of the library's functions."""
        super().__init__(signature, all_sizes(curve))
        self._curve, self._name, self._plain = curve, signature.name, plain
        self._source_name = self._name.partition("_")[0] if self._name.startswith("verify") else self._name
        self._is_blinded = any(param.form is Form.RANDOM for param in self.params)
        self.is_essential = _STAND_INS.get(self._name, "") not in (None, *beside)

    def expected(self, values: Values, given: Reply) -> Reply:
        output, codes = expect_of(self._curve, self._name, values, self._plain)
        if self.signature.output and self.signature.output.form is Form.VERIFY_STATE:
            output = Verification.read(output).written(given.output) if 0 in codes else output
        returned = given.returned if given.returned in codes else min(codes)
        return Reply(output if self.signature.outputs else None, returned if self.signature.returns_int else None)

    def random(self, rng: Random) -> Values:
        source = rfc_operands(self._curve, rng)
        return self._operands(source.random(self._source_name), source.key()) if self.params else ()

    def families(self, rng: Random) -> list[OperandFamily]:
        if not self.params:
            return [OperandFamily("random", iter([()]))]
        source = rfc_operands(self._curve, rng)
        edges = OperandFamily("edge", self._cases(source, source.valid(self._source_name)))
        if not self.signature.has_secrets:
            return [edges, OperandFamily("random", iter([self.random(rng)]))]
        return [OperandFamily("secrets", self._varied_secrets(source), compared=True), edges]

    def refusals(self, rng: Random) -> list[OperandFamily]:
        if not (self.params and self.signature.refuses):
            return []
        source = rfc_operands(self._curve, rng)
        cases = list(dict.fromkeys(self._cases(source, source.invalid(self._source_name))))
        quick = list(filter(self._is_quick, cases))
        dear = (values for values in cases if values not in quick)
        return [OperandFamily("bad input", iter(quick), least=4), OperandFamily("refused at the end", dear, least=1)]

    def _is_quick(self, values: Values) -> bool:
        """Whether it is refused before the multiplication."""
        if self._name == "verify":
            return expect_of(self._curve, "verify_init", (values[0], values[2]), False).refused
        if self._name == "verify_final":
            return not any(values[0])
        return self._name != "ecdh" or len(values[1]) != self.sizes[Form.COORD]

    def _cases(self, source: RfcOperands, aimed: Aimed) -> Iterator[Values]:
        size = self.sizes[Form.RANDOM]
        for (inputs, _), random in zip(aimed, cycle((source.key(), None, bytes(size), b"\xff" * size))):
            yield self._operands(inputs, random)

    def _varied_secrets(self, source: RfcOperands) -> Iterator[Values]:
        """Cases that differ only in their first input and in `random`."""
        _, *public = source.random(self._name)
        for random in (source.key(), source.key(), None, None):
            yield self._operands((source.random(self._name)[0], *public), random)
        if self._name in ("ecdh", "public_key"):
            yield from (self._operands((byte * source.size, *public), source.key()) for byte in (b"\0", b"\xff"))

    def _operands(self, inputs: Values, random: bytes | None) -> Values:
        if self._name == self._source_name:
            return (*inputs, random) if self._is_blinded else inputs
        public, message, signature = inputs
        if self._name == "verify_init":
            return public, signature
        started = expect_of(self._curve, "verify_init", (public, signature), False)
        if self._name == "verify_update":
            return started.output, message
        return (
            started.output
            if started.refused
            else expect_of(self._curve, "verify_update", (started.output, message), False).output,
        )
