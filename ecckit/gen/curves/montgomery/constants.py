"""The numbers and tables of a Montgomery curve."""

from collections.abc import Iterator
from typing import Any

from ecckit.gen.curves.fields.prime import PrimeConstants
from ecckit.gen.curves.montgomery.plan import MontgomeryPlan
from ecckit.ref.curves import XdhCurve, parameters_of


class MontgomeryConstants(PrimeConstants[MontgomeryPlan]):
    def context(self) -> dict[str, Any]:
        return super().context() | {"LADDER_CONSTANT": self._plan.ladder_constant}

    def _add_curve(self) -> None:
        super()._add_curve()
        self._add_element("A24", "(a + 2)/4", lambda: self._plan.a24)
        self._add_element("GENERATOR_X", "The x of G", lambda: parameters_of(self._plan.curve).generator[0])

    def _add_method(self) -> None:
        """The ladder needs no table."""


class XdhConstants(MontgomeryConstants):
    def _add_curve(self) -> None:
        super()._add_curve()
        self._numbers["FIELD_BITS"] = (self._field.bits, "and so the bits of a key")

    def _known_answers(self) -> Iterator[tuple[str, bytes, str]]:
        curve = self._plan.curve
        assert isinstance(curve, XdhCurve)
        key = bytes(range(curve.field.byte_length))
        yield "TEST_KEY", key, "The self-test's k."
        yield "TEST_PUBLIC_KEY", (public := curve.public_key(key)), "Its public key."
        yield "TEST_SECRET", curve.ecdh(key, public), "The secret that it shares with that key."
