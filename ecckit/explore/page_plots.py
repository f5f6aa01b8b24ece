"""The geometry of the report's plots: axes, and where each mark goes. The template draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

WIDTH, HEIGHT = 560, 350
LEFT, RIGHT, TOP, BOTTOM = 68, WIDTH - 22, 12, HEIGHT - 46
_INSET = 12  # This margin keeps the outermost marks off the frame.
_LOG_RATIO = 6  # Values that span more than this ratio get a logarithmic axis.
_LABEL_WIDTH, _LABEL_HEIGHT = 180, 13
_LABEL_SIZE = 9  # A mark's label takes this much room in each direction.
_LABEL_OFFSETS = (12, -12, 21, -21, 30, -30)  # Each keeps a label clear of the ring around a default.


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    colour: int
    tip: str
    row: int | None = None  # the table row that it leads to
    variable: bool = False
    front: bool = False
    default: bool = False
    label: str = ""  # written beside it


@dataclass(frozen=True)
class Polyline:
    points: Sequence[tuple[float, float]]
    colour: int | None = None
    dashed: bool = False


@dataclass(frozen=True)
class Level:
    """A figure that holds across the plot, such as a published one."""

    y: float
    label: str
    tip: str
    colour: int | None = None


class Axis:
    def __init__(self, name: str, values: Sequence[float], start: int, end: int, *, exact: bool = False) -> None:
        """With `exact`, ticks stand at the values themselves, as far as there is room."""
        low, high = min(values), max(values)
        self._log = low > 0 and high > _LOG_RATIO * low
        self.label = f"{name}, log scale" if self._log else name
        if low == high:
            low, high = max(low - 1, 0), high + 1
        inset = _INSET if end > start else -_INSET
        self._low, self._high, self._start, self._end = low, high, start + inset, end - inset
        self.ticks: list[tuple[float, str]] = []
        for value in sorted(set(values)) if exact else self._round_values():
            # Seven digits would run into the axis's name.
            place, text = (
                self.place(value),
                f"{value / 1e9:g}G" if value >= 1e9 else f"{value / 1e6:g}M" if value >= 1e6 else f"{value:,.0f}",
            )
            room = 7 * len(text) + 6 if end > start else _LABEL_HEIGHT
            if not self.ticks or abs(place - self.ticks[-1][0]) >= room:
                self.ticks.append((place, text))

    def place(self, value: float) -> float:
        at, low, high = (log10(each) if self._log else each for each in (value, self._low, self._high))
        return round(self._start + (at - low) / (high - low) * (self._end - self._start), 1)

    def _round_values(self) -> list[float]:
        low, high = self._low, self._high
        if self._log:
            digits = (1, 2, 3, 5, 7) if high < 30 * low else (1, 2, 5) if high < 1000 * low else (1,)
            powers = range(floor(log10(low)), ceil(log10(high)) + 1)
            return [value for power in powers for digit in digits if low <= (value := digit * 10**power) <= high]
        power = 10 ** max(floor(log10((high - low) / 7)), 0)
        step = next(digit * power for digit in (1, 2, 5, 10) if 7 * digit * power >= high - low)
        return [index * step for index in range(ceil(low / step), floor(high / step) + 1)]


@dataclass(frozen=True)
class Plot:
    """A finished plot. Every position is in the drawing's own coordinates."""

    title: str
    note: str
    x: Axis
    y: Axis
    marks: list[tuple[float, float, Mark]]
    lines: list[tuple[str, Polyline]]
    levels: list[tuple[float, float, Level]]  # the line's height, and its label's
    labels_right: bool
    tags: list[tuple[float, float, str]]  # the marks' labels


def plot(
    title: str,
    names: tuple[str, str],
    marks: Sequence[Mark],
    lines: Sequence[Polyline] = (),
    levels: Sequence[Level] = (),
    *,
    exact: bool = False,
    note: str = "",
) -> Plot:
    """`names` are those of the axes. There must be a mark, and the lines must stay among the marks."""
    x = Axis(names[0], [mark.x for mark in marks], LEFT, RIGHT, exact=exact)
    y = Axis(names[1], [mark.y for mark in marks] + [level.y for level in levels], BOTTOM, TOP)
    placed: list[tuple[float, float, Level]] = []
    for level in sorted(levels, key=lambda level: -level.y):  # Each label must clear the one above.
        height = y.place(level.y)
        free = placed[-1][1] + _LABEL_HEIGHT if placed else 0
        placed.append((height, height - 4 if height - 4 >= free else max(height + 11, free), level))
    in_layers = sorted(marks, key=lambda mark: (mark.default, mark.front))
    dots = [(x.place(mark.x), y.place(mark.y), mark) for mark in in_layers]
    # Labels go on the side where they meet fewer marks.
    beside = [a for a, b, _ in dots if any(abs(b - (label - 4)) < _LABEL_HEIGHT for _, label, _ in placed)]
    labels_right = sum(a > RIGHT - _LABEL_WIDTH for a in beside) < sum(a < LEFT + _LABEL_WIDTH for a in beside)
    return Plot(
        title,
        note,
        x,
        y,
        dots,
        [(" ".join(f"{x.place(a)},{y.place(b)}" for a, b in line.points), line) for line in lines],
        placed,
        labels_right,
        _tags(dots),
    )


def _tags(dots: Sequence[tuple[float, float, Mark]]) -> list[tuple[float, float, str]]:
    """Puts each label level with its mark, at the nearest free place. Marks that touch share equal labels."""
    tags: list[tuple[float, float, str]] = []
    for x, y, mark in reversed(dots):
        level = [(a, text) for a, b, text in tags if abs(b - y) < _LABEL_SIZE]
        if mark.label and not any(text == mark.label and abs(a - x) < 2 * _LABEL_SIZE for a, text in level):
            taken = [a for a, _ in level] + [a for a, b, _ in dots if abs(b - y) < _LABEL_SIZE]
            free = (shift for shift in _LABEL_OFFSETS if all(abs(x + shift - a) >= _LABEL_SIZE - 1 for a in taken))
            tags.append((round(x + next(free, _LABEL_OFFSETS[0]), 1), y, mark.label))
    return tags


def staircase(marks: Sequence[Mark]) -> list[tuple[float, float]]:
    """The least y that each budget of x allows."""
    points: list[tuple[float, float]] = []
    for x, y in sorted((mark.x, mark.y) for mark in marks):
        if not points:
            points.append((x, y))
        elif y < points[-1][1]:
            points += [(x, points[-1][1]), (x, y)]
    return points
