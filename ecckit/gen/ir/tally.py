"""A listing that keeps count of its own size, cycles and stack."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

from ecckit.gen.routine import Placement, Routine, new_key

Line = TypeVar("Line")


class Tally(Generic[Line]):
    """Cycles are exact for straight-line code and counted loops. Elsewhere `often` says what to expect."""

    comment_format = "\t/* {} */"

    def __init__(self, name: str, call_cycles: int, return_bytes: int) -> None:
        self.key = new_key(name)
        self.size = 0
        self.depth = return_bytes  # bytes on the stack now
        self.constant_time = True
        self.weight = 1.0  # how often the code at hand runs
        self._call_cycles = call_cycles
        self._lines: list[Line | str] = []
        self._comment_at = -1
        self._labels: dict[str, int] = {}
        self._uses: dict[Routine, None] = {}
        self._stack = self.depth
        self._phase = "frame"
        self._cycles: dict[str, float] = defaultdict(float, frame=call_cycles)

    def line(self, line: Line | str, cycles: float, size: int) -> None:
        self._lines.append(line)
        self._cycles[self._phase] += cycles * self.weight
        self.size += size

    def phase(self, name: str, comment: str | None = None) -> None:
        """Books the cycles that follow under `name`."""
        self._phase = name
        if comment:
            self.comment(comment)

    def comment(self, text: str) -> None:
        if self._comment_at == len(self._lines):
            self._lines.pop()  # the last one turned out to describe no instruction
        self._lines.append(self.comment_format.format(text))
        self._comment_at = len(self._lines)

    def directive(self, text: str, size: int) -> None:
        self._lines.append(f"\t{text}")
        self.size += size

    def local(self, name: str) -> str:
        return f".L{self.key}.{name}"

    def label(self, name: str) -> str:
        """Places a label here, numbered if the name is taken, and returns it."""
        label = self.local(name)
        if label in self._labels:
            label += str(len(self._labels))
        self._labels[label] = self.size
        self._lines.append(f"{label}:")
        return label

    def spend(self, cycles: float) -> None:
        """Books cycles that the listing doesn't show, such as those of taken branches."""
        self._cycles[self._phase] += cycles * self.weight

    @contextmanager
    def often(self, times: float) -> Iterator[None]:
        """The code inside runs `times` times, on average, for each run of the code around it."""
        outer = self.weight
        self.weight *= times
        yield
        self.weight = outer

    def grow(self, size: int) -> None:
        """Notes that the stack grew, or shrank."""
        self.depth += size
        self._stack = max(self._stack, self.depth)

    def use(self, routine: Routine) -> str:
        self._uses[routine] = None
        self.constant_time &= routine.constant_time
        return routine.symbol

    def include(self, routine: Routine, depth: int) -> None:
        """Books a run of `routine` from that depth of stack. Its own count has the call, which was just listed."""
        self.use(routine)
        self.spend(-self._call_cycles)
        for phase, cycles in routine.phases.items():
            self._cycles[phase] += cycles * self.weight
        self._stack = max(self._stack, depth + routine.stack)

    def routine(
        self,
        text: Callable[[Line], str],
        notes: Sequence[str],
        clobbers: frozenset[int],
        placement: Placement = Placement.CODE,
        alignment: int = 2,
    ) -> Routine:
        lines = self._lines
        return Routine(
            self.key,
            self.size,
            lambda: [line if isinstance(line, str) else "\t" + text(line) for line in lines],
            tuple(notes),
            tuple(self._uses),
            placement,
            alignment,
            self._stack,
            clobbers,
            dict(self._cycles),
            self.constant_time,
        )
