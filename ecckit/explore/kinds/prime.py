"""The designs of a prime field's multiplication."""

from dataclasses import replace
from typing import ClassVar

from ecckit.errors import Infeasible
from ecckit.explore.kinds.software import COSTS, FIELD_PRESENTATION, LEVELS, PART, SoftwareKind
from ecckit.explore.space import DesignPoint, DesignSubject, Given, Listing
from ecckit.gen.fields.prime import make_request
from ecckit.gen.fields.prime.request import METHODS
from ecckit.gen.setting import one_of
from ecckit.ref.primes import PrimeField, names_prime


class PrimeFieldKind(SoftwareKind):
    noun = "prime field"
    axes: ClassVar = {"timing": "{} time", "method": "", "karatsuba": "Karatsuba {}"}
    options = (*PART, *axes)
    make_request = make_request
    presentation = replace(
        FIELD_PRESENTATION, printed={"method": "method", "karatsuba": "karatsuba", **COSTS}, default_column="karatsuba"
    )

    def is_asked_for(self, spec: str, given: Given) -> bool:
        return names_prime(spec)

    def subjects(self, spec: str) -> list[DesignSubject]:
        field = PrimeField(spec)
        return [DesignSubject(field.spec, field.bits)]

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
