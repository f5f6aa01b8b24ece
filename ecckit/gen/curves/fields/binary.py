"""Chooses a binary field's kernels for a curve."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import inf

from ecckit.gen.fields.binary.library import assemble
from ecckit.gen.fields.binary.offers import Offers
from ecckit.gen.fields.binary.policy import choose
from ecckit.gen.fields.binary.request import BinaryRequest
from ecckit.gen.method import Candidate, Chosen, Design
from ecckit.gen.output import Output
from ecckit.gen.refusal import NoRoom
from ecckit.gen.search import size
from ecckit.gen.sharing import Aim
from ecckit.progress import Progress

# An inversion is a few percent of a point multiplication. The table that makes it a third faster on AVR would double
# the flash of ECDH.
_LARGEST_INVERSION = 4096


class BinarySupply:
    def __init__(self, request: BinaryRequest) -> None:
        self._offers, self._is_compiled = Offers(request.target, request.problem), request.target.compiled

    def __call__(
        self, request: BinaryRequest, stacks: Mapping[str, int], aim: Aim, progress: Progress | None
    ) -> Chosen | None:
        try:
            return choose(request, partial(self._offer, stacks), progress, aim)
        except NoRoom:
            return None

    def assemble(self, request: BinaryRequest, chosen: Chosen, command: str) -> Output:
        return assemble(request, chosen, command)

    def _offer(self, stacks: Mapping[str, int], function: str, chosen: Chosen) -> Sequence[Candidate]:
        def suits(design: Design) -> bool:
            added = size({**chosen, function: design}) - size(chosen)
            return design.stack <= most and (function != "inv" or added <= _LARGEST_INVERSION or is_compiled)

        most, is_compiled = stacks.get(function, inf), self._is_compiled
        possible = (
            candidate for candidate in self._offers(function, chosen) if candidate.estimate.stack < 1.3 * most + 20
        )
        return [candidate.only_if(suits) for candidate in possible]
