"""Where a function's operands lie in the simulator's memory."""

import itertools
from collections.abc import Sequence
from random import Random

from ecckit.contract.functions import BLOCK, LONGEST_DATA
from ecckit.contract.signature import BULK
from ecckit.errors import InputError
from ecckit.verify.callee import Callee

_STRUCT_ALIGNMENT = 8  # of extra memory, which may hold any C type


def longest_data(callee: Callee) -> int:
    """Strings are shorter on a small part, which leaves each operand a word to move in, but longer than a block."""
    params = callee.signature.params
    room = len(_free_memory(callee)) - (len(params) + 1) * callee.word
    room -= sum(callee.model.sizes.get(param.form, 0) for param in params if param.form not in BULK)
    room -= sum(buffer.size + _STRUCT_ALIGNMENT + callee.word for buffer in callee.buffers)
    return max(min(LONGEST_DATA, room // max(sum(param.form in BULK for param in params), 1)), BLOCK + 1)


def _free_memory(callee: Callee) -> range:
    memory = callee.machine.operand_memory
    return range(memory.start + -memory.start % callee.word, memory.stop - _shared_stack(callee))


def _shared_stack(callee: Callee) -> int:
    return callee.stack or 0 if callee.machine.shares_stack else 0


class OperandSlots:
    """Each pointer has a slot to move about in: whole pages where RAM is plenty, else a share of what is spare.

    A prepared operand is `prepare`'s first parameter and `mul_prepared`'s last, so it always moves between them.
    """

    def __init__(self, callee: Callee, sizes: Sequence[int]) -> None:
        """`sizes` are those of the signature's pointers. The callee's extra memory gets the slots after theirs."""
        signature, machine, word = callee.signature, callee.machine, callee.word
        self._names = [param.name for param in signature.params]
        self._alignments = [callee.alignment(param.form) for param in signature.params]
        self._alignments += [1] * len(callee.buffers)
        sizes = [*sizes, *(buffer.size + _STRUCT_ALIGNMENT - 1 for buffer in callee.buffers)]
        self._sizes, self._overlaps = [max(size, 1) for size in sizes], signature.overlaps
        # An output that lies across an input may stick out on either side of it.
        margin = sizes[0] if signature.overlaps and signature.output else 0
        free, page = _free_memory(callee), machine.page
        start, room = free.start + margin, len(free) - 2 * margin
        least = [size + -size % word for size in self._sizes]
        if sum(least) > room:
            stack = _shared_stack(callee)
            needs = f"{sum(least):,} bytes" + (f" and its stack {stack:,}" if stack else "")
            raise InputError(
                f"{callee.symbol} can't run on the {callee.build.mcu}: its operands take {needs}, "
                f"and there is RAM for {room + stack:,}. Leave it out with --only, or choose a larger part"
            )
        if machine.shares_stack and callee.stack is None:  # a stack of unknown depth gets nearly all the room
            room = min(room, sum(least) + page)
        lengths = [(size // page + 3) * page for size in self._sizes]
        self._reach = page  # how many offsets an operand can have in its slot
        if sum(lengths) > room:
            spare = min((room - sum(least)) // len(sizes), page - 1) // word * word
            lengths, self._reach = [length + spare for length in least], spare + 1
        rising = list(itertools.accumulate(lengths, initial=start))[:-1]
        falling = list(itertools.accumulate(reversed(lengths), initial=start))[:-1]
        self._slots = (rising, falling[::-1])

    def addresses(self, bits: int, shared: tuple[str, ...]) -> list[int]:
        """An address for each pointer, chosen by `bits`. Those in `shared` get the same one, or overlap."""
        addresses, rest = self._slots[bits & 1].copy(), bits >> 1
        for index, alignment in enumerate(self._alignments):
            # Half the time the operand starts just before the end of a page, which a short one would seldom do.
            offset = (rest >> 1) % self._reach
            if rest & 1:
                offset = self._reach - 1 - offset % self._sizes[index]
            rest >>= 16
            addresses[index] += offset - offset % alignment
        for index in range(len(self._names), len(addresses)):
            addresses[index] += -addresses[index] % _STRUCT_ALIGNMENT
        if not shared:
            return addresses
        group = [index for index, name in enumerate(self._names) if name in shared]
        if self._overlaps:
            rng, [_, covered] = Random(bits), group
            shift = rng.choice((0, 1, -1, rng.randrange(1 - self._sizes[0], self._sizes[covered])))
            addresses[0] = addresses[covered] + shift
        elif group:
            # The slot that suits them all is that of the largest, and a byte string yields to an element.
            host = max(group, key=lambda index: (self._sizes[index], self._alignments[index]))
            for index in group:
                addresses[index] = addresses[host]
        return addresses
