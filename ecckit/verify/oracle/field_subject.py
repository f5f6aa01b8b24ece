"""Fields as subjects: what every kind shares, and the binary ones."""

from collections.abc import Iterable, Iterator, Mapping

from ecckit.errors import InputError
from ecckit.ref import BinaryField
from ecckit.verify.oracle.answer import Answer, Ask
from ecckit.verify.oracle.hex_text import cell_digits, line_digits
from ecckit.verify.oracle.judge import judge_by
from ecckit.verify.oracle.operations import spell
from ecckit.verify.oracle.rules import BinaryRules, Rules
from ecckit.verify.oracle.subject import OracleSubject, Shape
from ecckit.verify.oracle.vectors import DEFAULT_COUNT, Vector, vectors
from ecckit.verify.oracle.verdict import Verdict


class RuledSubject(OracleSubject[Answer]):
    """Each operation takes numbers and gives one."""

    default_op, default_count = "mul", DEFAULT_COUNT

    def __init__(self, rules: Rules) -> None:
        self._rules, self.spec, self.shapes = rules, rules.spec, rules.shapes

    def columns(self, shapes: Iterable[Shape]) -> tuple[str, ...]:
        return "a", "b", "r"

    def cells(self, vector: Vector) -> dict[str, str]:
        shape = self.shapes[vector.op]
        return shape.spell(vector.inputs) | {"r": shape.results[0].hex(vector.result)}

    def from_cells(self, shape: Shape, cells: Mapping[str, str], where: str) -> Answer:
        *inputs, result = (int(cell_digits(name, cells.get(name, "")), 16) for name in shape.names)
        return Answer(shape.name, tuple(inputs), result, where)

    def from_line(self, op: str, inputs: tuple[int, ...], line: str, where: str) -> Answer:
        if not (digits := line_digits(line)):
            raise InputError("not hex")
        return Answer(op, inputs, int(digits, 16), where)

    def judge(self, answers: Iterable[Answer], ask: Ask | None = None) -> Verdict:
        return judge_by(self._rules, answers, ask)


class FieldSubject(RuledSubject):
    key, template = "polynomial", "vectors.h.j2"
    legend = "Values are big-endian hex, in which bit i is the coefficient of x^i."

    def __init__(self, field: BinaryField) -> None:
        super().__init__(BinaryRules(field))
        self.field, self.prefix = field, field.name
        self.identity = self.argument = spell(field.modulus)

    def vectors(self, ops: str | Iterable[str], count: int, seed: int) -> Iterator[Vector]:
        return vectors(self.field, ops, count, seed)

    def accept(self, identity: str) -> None:
        try:
            named = BinaryField(identity)
        except InputError as error:
            raise InputError(f"its polynomial is not {self.identity}: {error}") from None
        if named != self.field:
            raise InputError(f"it is for the polynomial {spell(named.modulus)}, not {self.identity}")
