"""GHASH and POLYVAL: for each block, y = (y + block) * h. The key is prepared once a call.

Both standards put the lowest-degree byte first, as an element does. GHASH has the bits of each byte the other way
round, so they are reflected on the way in and out. POLYVAL's product carries a factor x^-128, which goes into the key.

The public function only calls `hash`, and then wipes all that it used, so no method need clean up after itself.
"""

from ecckit.gen.fields.binary.job import AnyJob

METHOD = "horner"
WIPING_NOTE = (
    "y = (y + block) * h, for each block. Nothing of the key or the data is left on the stack or in scratch registers."
)
HASH_NOTES = (
    "y = (y + block) * h, for each block of the data. The frame holds the state, a short last block and the key.",
    "Bounds: y and h have 16 bytes, and the data any number.",
)
REFLECTED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def reflects(job: AnyJob) -> bool:
    return job.field.name == "ghash"


def key_factor(job: AnyJob) -> int | None:
    """What the key is multiplied by, if anything."""
    return job.field.inv(job.field.reduce(1 << job.bits)) if job.field.name == "polyval" else None


def describe(by_table: bool) -> str:
    return (
        "prepares the key, calls mul_prepared for each block"
        + (", with a table to reflect bytes" if by_table else "")
        + ", and wipes the stack"
    )
