"""What a proof has found out about one function."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ecckit.verify.proof.calls import Call
from ecckit.verify.proof.values import Doubt

RESULT, SAFETY, TIMING = CLAIMS = ("result", "safety", "timing")


@dataclass
class Facts:
    """What came of one function. A claim that is not among the keys was not in scope."""

    claims: dict[str, Doubt | None]  # None if it is proved
    stack: int | None = None
    solve: Callable[[Doubt], list[tuple[Any, ...]]] = lambda doubt: []  # the operands that a doubt points to
    scope: str = ""  # any limit on what the claims cover
    is_straight: bool = False  # whether it has one path, whatever the operands and their addresses
    output: Sequence[tuple[int, int]] = field(default_factory=list)  # each word's bits that are 1, and that may be
    declared: set[str] = field(default_factory=set)  # the functions that were handed a secret bit as public
    preparing: int = 0  # the stack of the function that makes its opaque operand
    changed: set[int] = field(default_factory=set)  # scratch registers

    @classmethod
    def claiming(cls, *, result: bool, safety: bool, timing: bool) -> "Facts":
        """A proof's start: each of these claims holds, and there is one path, until a doubt says otherwise."""
        in_scope = {RESULT: result, SAFETY: safety, TIMING: timing}
        return cls({claim: None for claim in CLAIMS if in_scope[claim]}, is_straight=True)

    def gather(self, calls: Iterable[Call]) -> "Facts":
        """Notes each call as it is run. A doubt that stops one ends all the claims."""
        try:
            for call in calls:
                self.stack = max(self.stack or 0, call.space.deepest)
                self.changed |= call.changed
        except Doubt as doubt:
            self.give_up(doubt)
        return self

    @property
    def holds(self) -> bool:
        return bool(self.claims) and not any(self.claims.values())

    def give_up(self, doubt: Doubt) -> None:
        self.claims, self.stack = {claim: earlier or doubt for claim, earlier in self.claims.items()}, None


def for_each_length(lengths: Sequence[int], prove: Callable[[int], Facts]) -> Facts:
    """The facts of a function that takes strings, from a proof for each of these lengths."""
    deepest = 0
    for length in lengths:
        facts = prove(length)
        if facts.stack is not None:
            facts.stack = deepest = max(deepest, facts.stack)
        if not facts.holds:
            break
    if length != lengths[-1]:  # Nothing is shown about the longer strings.
        facts.give_up(next(filter(None, facts.claims.values())))
    earlier = ", ".join(map(str, lengths[:-1]))
    facts.scope = f"for data of {earlier and earlier + ' and '}{lengths[-1]} bytes"
    return facts
