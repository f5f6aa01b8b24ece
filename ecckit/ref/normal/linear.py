"""Linear maps on vectors of bits, which are ints."""

from collections.abc import Iterable, Sequence


class LinearMap:
    def __init__(self, images: Sequence[int]) -> None:
        """`images` are those of bit 0, bit 1 and so on."""
        self._images, self._tables = images, []
        for start in range(0, len(images), 8):
            table = [0]
            for image in images[start : start + 8]:
                table += [entry ^ image for entry in table]
            self._tables.append(table)

    def __call__(self, vector: int) -> int:
        result = 0
        for table, byte in zip(self._tables, vector.to_bytes(len(self._tables), "little"), strict=True):
            result ^= table[byte]
        return result

    def inverse(self) -> "LinearMap":
        """The inverse map, which must exist."""
        pivots = _eliminated(self._images)
        return LinearMap([_solve(pivots, 1 << bit) for bit in range(len(self._images))])


def combination(vectors: Iterable[int], total: int) -> int:
    """Which of these independent vectors add up to the total: bit i stands for the i-th."""
    return _solve(_eliminated(vectors), total)


def _eliminated(vectors: Iterable[int]) -> dict[int, tuple[int, int]]:
    """For each length, a sum of the vectors that has it, and which they are."""
    pivots: dict[int, tuple[int, int]] = {}
    for index, vector in enumerate(vectors):
        chosen = 1 << index
        while pivot := pivots.get(vector.bit_length()):
            vector, chosen = vector ^ pivot[0], chosen ^ pivot[1]
        assert vector, "the vectors are not independent"
        pivots[vector.bit_length()] = vector, chosen
    return pivots


def _solve(pivots: dict[int, tuple[int, int]], total: int) -> int:
    chosen = 0
    while total:
        vector, which = pivots[total.bit_length()]
        total, chosen = total ^ vector, chosen ^ which
    return chosen
