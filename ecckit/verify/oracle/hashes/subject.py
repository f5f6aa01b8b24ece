"""The field of GHASH or of POLYVAL as a subject, which has the hash's operations besides those of a field."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ecckit.contract.functions import BLOCK
from ecckit.contract.signature import Form, tidy_name
from ecckit.errors import InputError
from ecckit.ref import BinaryField
from ecckit.verify.oracle.binary_subject import BinarySubject
from ecckit.verify.oracle.diagnosis import Diagnosis
from ecckit.verify.oracle.hashes.diagnosis import diagnose
from ecckit.verify.oracle.hashes.operations import HASH_OPERATIONS, STANDARDS, as_update, standard_of
from ecckit.verify.oracle.hashes.vectors import LONGEST, vectors
from ecckit.verify.oracle.hex_text import cell_digits, line_digits, require_whole_bytes
from ecckit.verify.oracle.subject import Answer, Column, OracleSubject, Shape, Vector
from ecckit.verify.oracle.vectors import require_count

_MOST_DATA = 32_000  # bytes in a file's test, which then still fits a line


class HashSubject(BinarySubject):
    def __init__(self, field: BinaryField) -> None:
        super().__init__(field)
        self._standard = standard = standard_of(field)
        data = Column("data", LONGEST, is_string=True, varies=True)
        self.shapes = dict(self.shapes) | {
            name: Shape(
                name,
                op.meaning.format(standard.title),
                tuple(
                    data if param.form is Form.DATA else Column(param.name, BLOCK, is_string=True)
                    for param in op.signature.operands
                ),
                (Column("r", BLOCK, is_string=True),),
            )
            for name, op in HASH_OPERATIONS.items()
        }

    def shape(self, name: str) -> Shape:
        return super().shape("hash" if tidy_name(name) == self.field.name else name)

    def remark(self, shapes: Iterable[Shape]) -> str:
        names = [shape.name for shape in shapes if shape.name in HASH_OPERATIONS]
        return f"But those of {', '.join(names)} are bytes in the order of {self._standard.document}." if names else ""

    def columns(self, shapes: Iterable[Shape]) -> tuple[str, ...]:
        shapes = list(shapes)
        is_field = all(shape.name not in HASH_OPERATIONS for shape in shapes)
        return super().columns(shapes) if is_field else OracleSubject.columns(self, shapes)

    def expected(self, op: str, inputs: tuple[Any, ...]) -> Any:
        return self._standard.update(*as_update(op, inputs)) if op in HASH_OPERATIONS else super().expected(op, inputs)

    def complaint(self, answer: Answer) -> str | None:
        return None if answer.op in HASH_OPERATIONS else super().complaint(answer)

    def diagnose(self, op: str, wrong: Sequence[Answer], right: Sequence[Answer]) -> Diagnosis | None:
        if op in HASH_OPERATIONS:
            return diagnose(self.field, op, wrong, right)
        found = super().diagnose(op, wrong, right)
        if found and op == "mul" and all(self._is_dot(answer) for answer in (*wrong, *right)):
            advice = f"That is {self._standard.title}'s own product of blocks: if it is meant, use --op dot."
            return found._replace(message=f"{found.message} {advice}")
        return found

    def _is_dot(self, answer: Answer) -> bool:
        if max(answer.inputs) >> 8 * BLOCK:
            return False
        blocks = tuple(value.to_bytes(BLOCK, "big") for value in answer.inputs)
        return bool(int.from_bytes(self.expected("dot", blocks), "big") == answer.result)

    def vectors(self, ops: str | Iterable[str], count: int, seed: int) -> Iterator[Vector]:
        require_count(count)
        names, of_field = [shape.name for shape in self.chosen(ops)], super().vectors
        return (
            vector
            for op in names
            for vector in (vectors(self.field, op, count, seed) if op in HASH_OPERATIONS else of_field(op, count, seed))
        )

    def from_cells(self, shape: Shape, cells: Mapping[str, str], where: str) -> Answer:
        if shape.name not in HASH_OPERATIONS:
            return super().from_cells(shape, cells, where)
        inputs = tuple(_operand(column, cells.get(column.name)) for column in shape.operands)
        return Answer(shape.name, inputs, _block(cell_digits("r", cells.get("r", ""))), where)

    def from_line(self, op: str, inputs: tuple[Any, ...], line: str, where: str) -> Answer:
        if op in HASH_OPERATIONS and (digits := line_digits(line)):
            return Answer(op, inputs, _block(digits), where)
        return super().from_line(op, inputs, line, where)


def binary_subject(field: BinaryField) -> BinarySubject:
    return HashSubject(field) if field.name in STANDARDS else BinarySubject(field)


def _block(digits: str) -> bytes:
    """A block has a fixed size, so zeros that were lost from its start can be put back."""
    number = int(digits, 16)
    return number.to_bytes(max(BLOCK, (number.bit_length() + 7) // 8), "big")


def _operand(column: Column, text: str | None) -> bytes:
    if column.varies and text is not None and not text.strip():
        return b""
    digits = cell_digits(column.name, text or "", 2 * _MOST_DATA)
    if not column.varies:
        if len(digits) > 2 * BLOCK:
            raise InputError(f"{column.name} has {len(digits)} digits, and a block has {2 * BLOCK}")
        return _block(digits)
    require_whole_bytes(column.name, digits)
    return bytes.fromhex(digits)
