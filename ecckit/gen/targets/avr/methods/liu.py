"""Liu, Großschädl and Wong's loops for AVR, which take the prime at run time.

They serve any u·2^(32·words - 16) + 1 with a 16-bit u and 2 to 64 words. Each core takes r, a and b as C passes them,
u in r19:r18 and the words in r30. Its static count is for the `words` given here.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ecckit.contract.prime_functions import ANY_PRIME, BARE
from ecckit.gen.fields.prime import linear
from ecckit.gen.fields.prime.job import Callees, PrimeJob
from ecckit.gen.fields.prime.products import fips
from ecckit.gen.method import Design
from ecckit.gen.routine import Routine
from ecckit.gen.targets.avr.code import Code
from ecckit.gen.targets.avr.frame import set_stack_pointer
from ecckit.isa.avr.parts import AvrPart
from ecckit.isa.avr.registers import CALL_SAVED, X, Y, Z
from ecckit.ref import PrimeField

_SUM = range(2, 10)
# A product's carry goes into a register that counts those for its byte, and no further. The last is the sum's top too.
_CAUGHT = dict(zip(range(2, 9), range(10, 17), strict=True))
_ZERO, _A, _B = 17, range(18, 22), 22
_SPAN, _END, _LAST = 23, 24, 25  # 4·(a column's height - 1); where X ends; the span of the highest column
_U, _WORDS = 18, 30
_ARGUMENTS = "r, a and b arrive as C passes them, u in r19:r18 and the words in r30"
_BOUNDS = "Bounds: with p = u * 2^(32 * words - 16) + 1, the operands and the result are under R = 2^(32 * words)."


def _designs(job: PrimeJob, function: str, callees: Callees) -> Iterator[Design]:
    part = job.part
    assert isinstance(part, AvrPart)
    if function in ("neg", "half", "mul_small"):
        yield from linear.designs(job, function, unrolled=False)
    else:
        yield job.once(function, lambda: _design(part, job.field, function, function in job.bare))


def _design(part: AvrPart, field: PrimeField, function: str, is_bare: bool) -> Design:
    if function in ("mul", "sqr"):
        core = montgomery(part, field.bits // 32, squares=function == "sqr")
    else:
        core = add_or_sub(part, field.bits // 32, subtract=function == "sub")
    main = for_one_prime(BARE + function if is_bare else function, part, core, field)
    if is_bare:  # These loops save their own registers, so the public function has nothing to add.
        (code := Code(function, part)).call(main, "jmp")
        main = code.finish_public()
    routines = main, for_any_prime(function, part, core)
    return Design(METHOD.name, "the paper's loops, which take the length at run time", routines)


def _unfit_because(job: PrimeJob) -> str:
    if job.field.bits % 32 and not fips.unfit_because(job):
        return "on AVR, fips needs a multiple of 32 bits; product-scanning serves the rest"
    return fips.unfit_because(job)


METHOD = replace(fips.METHOD, designs=_designs, unfit_because=_unfit_because)


def for_one_prime(function: str, part: AvrPart, core: Routine, field: PrimeField) -> Routine:
    code = Code(function, part)
    code.load_word(_U, field.modulus >> field.bits - 16)
    code.emit("ldi", _WORDS, field.bits // 32)
    code.call(core, "jmp")
    notes = "r = the function's result for this prime.", _BOUNDS, "Registers: its arguments arrive as C passes them."
    return code.finish_public(*(notes if function.startswith(BARE) else ()))


def for_any_prime(function: str, part: AvrPart, core: Routine) -> Routine:
    code = Code(function + ANY_PRIME, part)
    code.emit("mov", _WORDS, 18 if function == "sqr" else 16)
    if function == "sqr":
        code.emit("movw", _U, 20)
    code.call(core, "jmp")
    return code.finish(_BOUNDS, "Registers: its arguments arrive as C passes them.")


def add_or_sub(part: AvrPart, words: int, subtract: bool) -> Routine:
    code, count, mask = Code("sub_core" if subtract else "add_core", part), 23, 22
    code.each("push", (Y, Y + 1))
    code.grow(2)
    code.emit("mov", 0, _WORDS)
    code.each("movw", (X, Y, Z), (22, 20, 24))
    code.phase("add", f"a {'-' if subtract else '+'} b")
    code.emit("mov", count, 0)
    code.emit("sub", mask, mask)
    with code.repeat("word", words):
        for _ in range(4):
            code.each("ld+", (20, 21), (X, Y))
            code.emit("sbc" if subtract else "adc", 20, 21)
            code.emit("st+", 20, Z)
        code.emit("dec", count)
    code.emit("sbc", mask, mask)
    code.phase("correct", "two masked corrections; a carry out of the first clears the mask")
    code.emit("dec", 0)
    code.emit("ldi", X, 2)
    with code.repeat("twice", 2):
        code.each("movw", (Z, Y), (24, _U))
        code.each("and", (Y, Y + 1), (mask, mask))
        code.emit("mov", count, 0)
        code.emit("cp", 1, mask)

        def correct(registers: Sequence[int]) -> None:
            for register in registers:
                code.emit("ld", 20, Z)
                code.emit("adc" if subtract else "sbc", 20, register)
                code.emit("st+", 20, Z)

        with code.repeat("low", words - 1):
            correct([1] * 4)
            code.emit("dec", count)
        correct([1, 1, Y, Y + 1])
        code.emit("adc", mask, 1)
        code.emit("dec", X)
    code.each("pop", (Y + 1, Y))
    code.emit("ret")
    registers = (
        f"Registers: {_ARGUMENTS}. X is in a, Y in b and Z in r; r{mask} is the mask, and r{count} counts words."
    )
    return code.finish(f"r = a {'-' if subtract else '+'} b mod p.", _BOUNDS, registers)


def montgomery(part: AvrPart, words: int, squares: bool) -> Routine:
    return _Montgomery(part, words, squares).routine()


def _mac(code: Code, x: int, y: int, byte: int, may_wrap: bool) -> None:
    """Byte 3 gets four products a word, so with 64 words its counter may reach 256, at its last product."""
    code.emit("mul", x, y)
    code.emit("add", _SUM[byte], 0)
    code.emit("adc", _SUM[byte + 1], 1)
    for caught in (byte + 2, byte + 3) if may_wrap and byte == 3 else (byte + 2,):
        code.emit("adc", _CAUGHT[caught], _ZERO)


def _word_product(code: Code) -> None:
    """X goes up a word, and Z down."""
    code.each("ld+", _A, [X] * 4)
    for j in reversed(range(4)):
        code.emit("-ld", _B, Z)
        for i, register in enumerate(_A):
            _mac(code, register, _B, i + j, may_wrap=j == 0)


class _Montgomery:
    """Algorithm 1: finely integrated product scanning. Y walks over the quotient, which the result then replaces."""

    def __init__(self, part: AvrPart, words: int, squares: bool) -> None:
        self.code, self._words, self._squares = Code("sqr_core" if squares else "mul_core", part), words, squares
        product = Code("word_product", part)
        _word_product(product)
        product.emit("ret")
        self._product = product.finish(
            "sum = sum + x * y, for the words x at X and y below Z.",
            "Bounds: a word has 32 bits, and a column at most 64 products.",
            "Registers: those of its caller. X goes up a word, and Z down.",
        )

    def routine(self) -> Routine:
        code, words = self.code, self._words
        self._enter()
        code.phase("multiply", "the lower columns, each of which gives a word of the quotient")
        rising = code.label("rising")
        with code.often(words):
            if not self._squares:
                code.emit("subi", _END, -4 & 255)
            self._column(range(1, words + 1))
            code.emit("cp", _SPAN, _LAST)
            code.emit("breq", code.local("middle"))
        code.spend(1)
        with code.often(words - 1):
            self._rewind(-4, 8)
            code.emit("subi", _SPAN, -4 & 255)
            self._end_column(self._quotient)
            code.emit("rjmp", rising)

        code.label("middle")
        code.phase("reduce", "the highest column is the first that the quotient reaches")
        code.emit("pop", _LAST)
        code.grow(-1)
        self._move(Y, _SPAN, -1)
        self._quotient_product(0, may_wrap=True)
        self._move(Y, _SPAN, 1)
        self._end_column(self._quotient)
        self._move(Y, _SPAN, -1)
        code.advance(Y, -4)
        code.phase("multiply", "the upper columns, each of which gives a word of the result")
        with code.repeat("falling", words - 1):
            self._rewind(0, 4)
            code.emit("subi", _SPAN, 4)
            self._column(range(1, words))
            self._quotient_product(4, may_wrap=False)
            self._end_column(lambda: code.each("st+", _SUM[:4], [Y] * 4))
            code.emit("and", _SPAN, _SPAN)
        self._leave()
        return code.finish(
            "r = a * b / R mod p, where b is a in a squaring.",
            _BOUNDS,
            f"Registers: {_ARGUMENTS}. "
            f"Then r{_SUM[0]}-r{_SUM[-1]} the sum, r{_CAUGHT[2]}-r{_CAUGHT[8]} the carries into bytes 2 to 8, "
            f"r{_ZERO} zero, r{_A[0]}-r{_A[-1]} a word of a, r{_B} a byte of b, r{_SPAN} four times a column's height "
            "less one. X is in a, Z in b and Y in the quotient.",
        )

    def _enter(self) -> None:
        code = self.code
        code.each("push", (*CALL_SAVED, 25, 24))
        code.emit("mov", _LAST, _WORDS)
        code.emit("dec", _LAST)
        code.each("lsl", (_LAST, _LAST))
        code.each("clr", (_CAUGHT[8], _ZERO))
        code.each("in", (Y, Y + 1), ("SPL", "SPH"))
        self._move(Y, _LAST, -1)
        code.advance(Y, -4)
        set_stack_pointer(code, Y)
        code.advance(Y, 1)
        code.each("push", (_LAST, _U, _U + 1))
        code.grow(len(CALL_SAVED) + 2 + 4 * self._words + 3)
        code.each("movw", (X, Z), (22, 22 if self._squares else 20))
        code.advance(Z, 4)
        code.emit("mov", _END, X)
        code.emit("clr", _SPAN)
        self._clear(_SUM[0])

    def _leave(self) -> None:
        code, mask = self.code, _SUM[4]
        code.phase("correct", "one masked subtraction, on the way to r")
        code.each("pop", (_B, _SPAN))
        code.each("ldd", (Z, Z + 1), (Y, Y), (4, 5))
        code.emit("mov", _END, Y)
        self._move(Y, _SPAN, -1)
        code.emit("neg", mask)
        code.each("and", (_B, _LAST), (mask, mask))
        head = code.label("low")
        with code.often(self._words - 1):
            for _ in range(4):
                code.emit("ld+", 0, Y)
                code.emit("sbc", 0, _ZERO)
                code.emit("st+", 0, Z)
        self._until_end(Y, head, self._words - 1)
        code.each("sbc", _SUM[:4], (_ZERO, _ZERO, _B, _LAST))
        code.each("st+", _SUM[:4], [Z] * 4)
        code.phase("frame", "leave")
        code.advance(Y, 5)
        set_stack_pointer(code, Y)
        code.each("pop", reversed(CALL_SAVED))
        code.emit("clr", 1)
        code.emit("ret")

    def _column(self, heights: range) -> None:
        code = self.code
        if not self._squares:
            head, mean = code.label("word"), sum(heights) / len(heights)
            with code.often(mean):
                _word_product(code)
            self._until_end(X, head, mean)
            return
        tall, odd = (sum(map(test, heights)) / len(heights) for test in (lambda h: h > 1, lambda h: h % 2))
        pairs, doubled = sum(height // 2 for height in heights) / len(heights), f"doubled{len(heights)}"
        code.emit("and", _SPAN, _SPAN)
        code.emit("breq", code.local(doubled))
        code.spend(1 - tall)
        with code.often(tall):
            code.comment("the unequal pairs count twice: halve the sum, add them, and double it")
            code.emit("bst", _SUM[0], 0)
            code.emit("lsr", _SUM[4])
            code.each("ror", reversed(_SUM[:4]))
            code.emit("mov", _END, _SPAN)
            code.emit("lsr", _END)
            code.emit("subi", _END, -2 & 255)
            code.emit("andi", _END, 0xFC)
            code.emit("add", _END, X)
            head = code.label("pair")
            with code.often(pairs / tall if tall else 0):
                code.call(self._product)
            self._until_end(X, head, pairs / tall if tall else 0)
            self._fold()
            code.shift_left((*_SUM, _CAUGHT[8]))
            code.emit("bld", _SUM[0], 0)
            code.each("clr", (_CAUGHT[2], _CAUGHT[3]))
            code.each("movw", (_CAUGHT[4], _CAUGHT[6]), (_CAUGHT[2], _CAUGHT[2]))
        code.label(doubled)
        code.emit("sbrs", _SPAN, 2)
        with code.often(odd):
            code.call(self._product)
        code.spend(2 * (1 - odd))

    def _until_end(self, pointer: int, head: str, rounds: float) -> None:
        """No span passes 256 bytes, so the pointer's low byte tells. Nothing here changes a flag."""
        with self.code.often(rounds):
            self.code.emit("cpse", pointer, _END)
            self.code.emit("rjmp", head)
        self.code.spend(-1)

    def _rewind(self, x_more: int, z_more: int) -> None:
        """A column moved X and Z by one word more than the span, or for a square than half of it."""
        moved = _END if self._squares else _SPAN
        if self._squares:
            self.code.emit("mov", _END, _SPAN)
            self.code.emit("lsr", _END)
            self.code.emit("andi", _END, 0xFC)
        for pointer, direction, more in ((X, -1, x_more), (Z, 1, z_more)):
            self._move(pointer, moved, direction)
            self.code.advance(pointer, more)

    def _quotient_product(self, offset: int, may_wrap: bool) -> None:
        """u's high byte is in a register by now, and its low byte on top of the stack."""
        code = self.code
        code.each("ldd", _A, [Y] * 4, range(offset, offset + 4))
        code.emit("pop", _B)
        code.emit("push", _B)
        for j, factor in enumerate((_B, _LAST), 2):
            for i, register in enumerate(_A):
                _mac(code, register, factor, i + j, may_wrap)

    def _quotient(self) -> None:
        """The word that makes the sum's lowest one zero. The carry of that waits in the flag."""
        self.code.each("clr", _A[:2])
        self.code.emit("movw", _A[2], _A[0])
        self.code.each("sub", _A[:1], _SUM[:1])
        self.code.each("sbc", _A[1:], _SUM[1:4])
        self.code.each("st+", _A, [Y] * 4)

    def _end_column(self, put: Callable[[], None]) -> None:
        code = self.code
        self._fold()
        put()
        code.each("movw", _SUM[0:4:2], _SUM[4:8:2])
        code.emit("mov", _SUM[4], _CAUGHT[8])
        code.each("clr", (_CAUGHT[8], _SUM[5]))
        self._clear(_SUM[6])
        if put == self._quotient:
            # A square halves the sum next, so none of it may wait among the carries.
            for register in _SUM[:5] if self._squares else (*_SUM[:2], _CAUGHT[2]):
                code.emit("adc", register, _ZERO)

    def _fold(self) -> None:
        self.code.emit("add", _SUM[2], _CAUGHT[2])
        self.code.each("adc", (*_SUM[3:], _CAUGHT[8]), (*(_CAUGHT[byte] for byte in range(3, 8)), _ZERO))

    def _clear(self, first: int) -> None:
        for pair in range(first, _CAUGHT[8], 2):
            self.code.emit("movw", pair, _CAUGHT[8])

    def _move(self, pointer: int, distance: int, direction: int) -> None:
        self.code.emit("add" if direction > 0 else "sub", pointer, distance)
        self.code.emit("adc" if direction > 0 else "sbc", pointer + 1, _ZERO)
