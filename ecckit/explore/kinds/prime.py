"""The designs of a prime field's multiplication."""

from dataclasses import replace
from typing import ClassVar

from ecckit.contract.subject import Kind
from ecckit.errors import Infeasible
from ecckit.explore.kinds.software import COSTS, FIELD_PRESENTATION, LEVELS, PART, SoftwareKind
from ecckit.explore.space import DesignPoint, Given, Listing
from ecckit.gen.fields.prime.request import METHODS
from ecckit.gen.request import one_of


class PrimeFieldKind(SoftwareKind):
    subject_kind = Kind.PRIME_FIELD
    axes: ClassVar = {"timing": "{} time", "method": "", "karatsuba": "Karatsuba {}"}
    options = (*PART, *axes)
    presentation = replace(
        FIELD_PRESENTATION, printed={"method": "method", "karatsuba": "karatsuba", **COSTS}, default_column="karatsuba"
    )

    def points(self, base: DesignPoint, given: Given) -> Listing:
        """All run in constant time, whatever is allowed."""
        base.along("timing", given)
        methods = {method.name: method for method in METHODS if "mul" in method.operations}
        named = [one_of(name, methods, "method for a prime field's mul") for name in given.get("method", ())]
        yield base, None
        for name in named or methods:
            for count in given.get("karatsuba", LEVELS) if methods[name].parameters else [None]:
                point = base.at(method=name, karatsuba=count)
                try:
                    point.request()
                except Infeasible as reason:
                    yield point, str(reason)
                else:
                    yield point, None


PRIME = PrimeFieldKind()
