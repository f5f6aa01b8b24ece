"""Chooses a prime field's kernels for a curve."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from math import inf

from ecckit.gen.fields.prime import Request
from ecckit.gen.fields.prime.library import choose, offers_for
from ecckit.gen.method import Candidate, Chosen
from ecckit.progress import Progress


class Supply:
    def __init__(self, request: Request) -> None:
        self._offers = cache(lambda optimize: offers_for(replace(request, optimize=optimize)))

    def __call__(self, request: Request, stacks: Mapping[str, int], progress: Progress | None) -> Chosen | None:
        def offer(function: str, chosen: Chosen) -> list[Candidate]:
            candidates = self._offers(request.optimize)(function, chosen)
            return [candidate for candidate in candidates if candidate.estimate.stack <= stacks.get(function, inf)]

        return choose(request, offer, progress)
