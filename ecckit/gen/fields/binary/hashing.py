"""GHASH and POLYVAL: for each block, y = (y + block) * h. There are two methods.

`horner` calls the field's `mul_prepared`. Both standards put the lowest-degree byte first, as an element does. GHASH
has the bits of each byte the other way round, so they are reflected on the way in and out. POLYVAL's product carries a
factor x^-128, which goes into the key.

`shoup` keeps two tables of the key's multiples, one for each nibble of a byte (Shoup, 1996). It works in POLYVAL's
field, where the factor x^-128 is a Montgomery reduction. GHASH is the same with the bytes of each block in reverse
order and the key multiplied by x (RFC 8452, appendix A), so no bit is reflected. The state stays in y, and a call has
nothing to set up.

A public function only calls a private routine, and then wipes all that it used, so no method need clean up after
itself.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from ecckit.contract.functions import BLOCK, FUNCTIONS
from ecckit.contract.signature import Signature
from ecckit.gen.fields.binary.job import AnyJob, J
from ecckit.gen.method import Design
from ecckit.gen.routine import Memory, Routine, flash
from ecckit.isa.parts import Part

ROWS = 16  # in each of Shoup's tables
TABLE_BYTES = ROWS * BLOCK
POLYVAL_TAIL = (127, 126, 121, 0)  # x^128 is the sum of these powers of x
REFLECTED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

WIPING_NOTE = "Nothing of the key or the data is left on the stack or in scratch registers."
PREPARE_NOTES = ("key = h, in the form that the hash multiplies by.", "Bounds: h has 16 bytes.")
FOLD_NOTES = ("y = (y + block) * key, for each block of the data.", "Bounds: y has 16 bytes, and the data any number.")
UPDATE_NOTES = (
    "y = (y + block) * h, for each block of the data. The frame holds the prepared key.",
    "Bounds: y and h have 16 bytes, and the data any number.",
)


@dataclass(frozen=True, eq=False)
class Scheme:
    """A form of the key, with the private routines that make it and use it."""

    method: str
    description: str
    key_bytes: int
    prepare: Routine  # takes key and h
    fold: Routine  # takes y, key, data and len

    @classmethod
    def horner(cls, multiplication: Design, prepare: Routine, fold: Routine, by_table: bool) -> "Scheme":
        description = "calls mul_prepared for each block" + (", with a table to reflect bytes" if by_table else "")
        return cls("horner", description, multiplication.prepared_bytes, prepare, fold)

    @classmethod
    def shoup(cls, prepare: Routine, fold: Routine) -> "Scheme":
        return cls("shoup", "adds a multiple of the key for each nibble", 2 * TABLE_BYTES, prepare, fold)


@dataclass(frozen=True, kw_only=True)
class Hashing(Generic[J]):
    """What a target gives for the hashes."""

    horner: Callable[[J, Design], Iterable[Scheme]]  # given the design of mul_prepared
    shoup: Callable[[J], Iterable[Scheme]]
    with_key_in_frame: Callable[[J, Scheme], Routine]  # takes y, h, data and len
    wiping: Callable[[Signature, Routine, Part], Routine]  # the public function around a private routine

    def designs(self, job: J, function: str, multiplication: Design | None, has_choice: bool) -> list[Design]:
        """For `update`, or for `key_update` with `key_init`. Without `has_choice`, they call that `mul_prepared`."""
        by_calls = []
        if multiplication:
            by_calls = job.once(("horner", multiplication), lambda: list(self.horner(job, multiplication)))
        is_allowed = not (job.constant_time and Memory.RAM.is_cached(job.part))
        # A prepared key lives in the caller's RAM, which no budget covers.
        has_room = function == "update" or job.part.ram // 4 >= 2 * TABLE_BYTES
        by_tables = job.once("shoup", lambda: list(self.shoup(job))) if has_choice and is_allowed and has_room else []
        if function == "update":
            return [self._update(job, scheme) for scheme in (*by_calls, *by_tables)]
        # A key is prepared for the sake of short calls, and those pay for horner's conversions of the state.
        least = min(map(_flash, by_tables), default=None)
        smaller = (scheme for scheme in by_calls if least is None or _flash(scheme) < least)
        return [self._keyed(job, scheme) for scheme in (*smaller, *by_tables)]

    def _update(self, job: J, scheme: Scheme) -> Design:
        routine = self.wiping(FUNCTIONS["update"], self.with_key_in_frame(job, scheme), job.part)
        return Design(scheme.method, f"prepares the key, {scheme.description}, and wipes the stack", (routine,))

    def _keyed(self, job: J, scheme: Scheme) -> Design:
        bodies = {"key_update": scheme.fold, "key_init": scheme.prepare}
        routines = tuple(self.wiping(FUNCTIONS[name], body, job.part) for name, body in bodies.items())
        return Design(scheme.method, f"{scheme.description}, and wipes the stack", routines, key_bytes=scheme.key_bytes)


def _flash(scheme: Scheme) -> int:
    return flash((scheme.prepare, scheme.fold))


def is_ghash(job: AnyJob) -> bool:
    return job.field.name == "ghash"


def key_factor(job: AnyJob) -> int | None:
    """What `horner` multiplies the key by, if anything."""
    return None if is_ghash(job) else job.field.inv(job.field.reduce(1 << job.bits))
