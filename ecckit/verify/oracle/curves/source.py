"""Someone else's function of a curve: what it must answer, its vectors, and what would explain a failure.

The function gets a few calls with a coordinate's length of bytes in `random`, and then the vectors with a null one. Its
operands lie at any address, and the output may begin where the first input does. Any `--aliasing` but `any` or `a`
leaves that out.

If it takes a scalar, it is then called with many scalars and the same other inputs, and `--timing constant` fails
unless those calls have one trace. Signatures are compared only where RFC 6979 rejects the same candidates for the
nonce.

The efforts `quick`, `normal` and `thorough` run 15, 60 and 200 vectors unless `--count` is given, and compare 5, 20 and
60 scalars. Builds after the first get a fifth as many. A call counts as hung after 2^32 cycles. Once calls have
succeeded, the limit is 100 million cycles plus 2,000 times the slowest, if that is less.
"""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from ecckit.contract.curve_functions import CURVE_FUNCTIONS, curve_functions
from ecckit.contract.functions import Timing
from ecckit.contract.signature import Form, Signature
from ecckit.errors import InputError, WrongCode
from ecckit.ref.curves import Curve
from ecckit.ref.curves.rfc import RfcCurve
from ecckit.verify.callee import Callee
from ecckit.verify.curve.answers import pack
from ecckit.verify.curve.model import CurveModel
from ecckit.verify.curve.rfc_model import RfcModel
from ecckit.verify.effort import Allowance, Effort
from ecckit.verify.harness import Case
from ecckit.verify.model import FunctionModel, OperandFamily, Reply, Values
from ecckit.verify.oracle.curves.diagnosis import is_signature
from ecckit.verify.oracle.curves.operations import expected, results, shapes, unpack
from ecckit.verify.oracle.curves.vectors import DEFAULT_COUNT
from ecckit.verify.oracle.source_harness import SourceCheck, SourceHarness
from ecckit.verify.oracle.subject import Answer, Vector
from ecckit.verify.oracle.subjects import plain_subject
from ecckit.verify.oracle.summary import Summary
from ecckit.verify.report import Failure

# In the first build: the vectors, and the scalars whose traces are compared. Other builds get a fifth as many.
_COUNTS = {Effort.QUICK: (15, 5), Effort.NORMAL: (DEFAULT_COUNT, 20), Effort.THOROUGH: (200, 60)}
_SHARE, _FEWEST = 5, 3
_LIMIT = 1 << 32  # cycles: plain C takes about a billion on AVR


class _ForeignCurveModel(FunctionModel):
    """Any return value but 0 is a refusal, whatever the output then holds. Any valid signature of ECDSA passes."""

    long_calls = True

    def __init__(self, curve: Curve, signature: Signature) -> None:
        self._own = (
            RfcModel(curve, signature, True) if isinstance(curve, RfcCurve) else CurveModel(curve, signature, True)
        )
        super().__init__(signature, self._own.sizes)
        self._curve, self._name = curve, signature.name
        self.other_nonces: set[Values] = set()  # the inputs whose signatures are valid, but not RFC 6979's

    def expected(self, values: Values, given: Reply) -> Reply:
        right = self._own.expected(values, given)
        if right.returned and given.returned:
            return given
        if self._name == "sign" and not (right.returned or given.returned) and right != given:
            k, digest = unpack(self._curve, "sign", values)
            if is_signature(self._curve, k, digest, results(self._curve, "sign", given.output)):
                if values[-1] is None:
                    self.other_nonces.add(values)
                return given
        return right

    def random(self, rng: Random) -> Values:
        return self._own.random(rng)

    def measured(self, rng: Random) -> Values:
        return self._own.measured(rng)

    def disclosed(self, values: Values) -> Hashable:
        return self._own.disclosed(values)

    def families(self, rng: Random) -> list[OperandFamily]:
        """The vectors stand for the library's families, but for blinding."""
        if self.params[-1].form is not Form.RANDOM:
            return []
        *others, random = self.random(rng)
        return [OperandFamily("blinding", iter([(*others, random), (*others, bytes(len(random)))]), least=2)]

    def show(self, values: Values) -> dict[str, str]:
        """By the names that the operands have in a file of vectors."""
        shown = shapes(self._curve)[self._name].spell(unpack(self._curve, self._name, values))
        has_random = self.params[-1].form is Form.RANDOM and values[-1] is not None
        return shown | {"random": values[-1].hex()} if has_random else shown


class CurveSourceHarness(SourceHarness):
    model: _ForeignCurveModel

    @staticmethod
    def vet(request: SourceCheck) -> None:
        if request.options.timing is Timing.CONSTANT and not CURVE_FUNCTIONS[request.source.op].has_secrets:
            raise InputError(f"{request.source.op} takes no secret, so --timing constant has nothing to check")

    def _callee(self) -> Callee:
        request, curve = self.request, plain_subject(self.request.model).curve
        own = curve_functions(curve)[request.source.op]
        # Nothing is asked of the timing for different values of `random`.
        inputs = tuple(replace(param, secret=False) if param.form is Form.RANDOM else param for param in own.inputs)
        aliases = own.aliases[:1] if request.convention.aliasing in ("any", "a") else ()
        signature = replace(own, inputs=inputs, aliases=aliases, overlaps=False, wipes=False)
        model = _ForeignCurveModel(curve, signature)
        return request.callee(self.built, signature=signature, model=model, word=1)

    def _limit(self) -> int:
        # A variable-time function may do next to nothing for k = 1, so the margin is wide.
        return min(100_000_000 + 2_000 * self._slowest, _LIMIT) if self._slowest else _LIMIT

    def further_cases(self, allowance: Allowance) -> Iterable[tuple[str, Values]]:
        curve, options, op = self.callee.subject.curve, self.request.options, self.callee.name
        count, scalars = _COUNTS[options.effort]
        count = options.count or count
        if not allowance.is_whole:
            count, scalars = min(count, max(count // _SHARE, _FEWEST)), max(scalars // _SHARE, _FEWEST)
        tests = self._vectors(op, count)
        yield from (("vectors", pack(curve, self.model.params, test.inputs)) for test in tests)
        # Only the scalar differs between these calls. Four of the vectors' scalars are out of range.
        keys = op if isinstance(curve, RfcCurve) else "base_mul"
        for key in self._vectors(keys, scalars + 4) if self.signature.has_secrets else ():
            if expected(curve, op, inputs := (key.inputs[0], *tests[0].inputs[1:])):
                yield "timing", pack(curve, self.model.params, inputs)

    def _vectors(self, op: str, count: int) -> list[Vector]:
        return list(self.oracle.vectors(op, count, self.request.options.seed))

    def diagnose(self, failing: Values) -> Summary | None:
        curve, options, op, answers = self.callee.subject.curve, self.request.options, self.callee.name, []
        with suppress(WrongCode):
            for number, test in enumerate(self._vectors(op, options.count or _COUNTS[options.effort][0]), 1):
                reply = self.ask(pack(curve, self.model.params, test.inputs))
                result = None if reply.returned else results(curve, op, reply.output)
                answers.append(Answer(op, test.inputs, result, f"vector {number} ({test.purpose})"))
        return self.oracle.judge(answers) if answers else None

    def hints(self, failure: Failure, case: Case | None) -> Iterator[str]:
        if any(cure.endswith("at the same address") for cure in failure.passes_if):
            yield "if the output isn't meant to overlap an input, add --aliasing none"

    def notes(self) -> Iterator[str]:
        if count := len(self.model.other_nonces):
            yield f"{count:,} valid signature(s) are not those of RFC 6979 with HMAC-SHA-256"
