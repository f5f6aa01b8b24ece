"""Proves linked machine code right for every input.

It knows nothing of the generator. docs/security.md says what is proved, and what a proof assumes. `integers` has the
method for a prime field's results. The rest has six parts.

Polynomials. Each bit is a polynomial of degree at most 2 in the operands' bits, and the result is compared with the
field's own map. An address, a jump or an integer sum that depends on at most 8 bits is taken case by case. In a field
of up to 8 bits, it may depend on all 16 bits of the operands. The paths of a branch are merged where they reach the
same next branch. A bit that is no such polynomial becomes opaque, and the proof fails if that reaches the result. A
product's memory grows with the cube of the degree, so above 1,024 bits it is not proved.

Other people's code. `joins.py` finds where a compiler's branches join, and `conditions.py` merges a shortcut for zero
with the long way. `statics.py` says what a call may find in static RAM, and `counts.py` follows integer products with
holes. `wide_products.py` has a claim that only such code makes, and `advice.py` the hints.

Addresses. They stay unknown, as a base and an offset, through AVR's bytes and carries and its frames that are aligned
to a page. One run with separate operands covers every aliasing, unless it reads an input's byte after writing the
output's at that offset. Then the aliasing gets a run of its own.

Exponents. In an inversion, each routine that is handed powers of the operand is first proved to be a product, or some
number of squarings. Then only the exponent is followed, and it must end as 2^m − 2.

Taint. Elsewhere a bit is fixed, public or secret. A branch on a public value is taken both ways, in a curve's function
until the state repeats. A store through a secret index changes every word that it could reach. Proved kernels are
stepped over.

Counterexamples. A wrong polynomial gives its input directly. An opaque bit remembers its rare case, such as the one
value for which a comparison holds. If the simulator confirms neither, `verify`'s own cases are tried.

`avr.py`, `msp430.py`, `thumb.py` and `thumb2.py` say what each instruction does, once, in the operations of `alu.py`.
That handles addresses and tables of cases itself, and leaves data to a domain: `symbolic.py` or `taint.py`. `state.py`
vets each access, and `paths.py` follows the branches. `fields.py` and `curves.py` decide what to claim. Whatever can't
be shown is a `Doubt`, which only the real simulator can turn into a disproof, in `witness.py`.
"""

from ecckit.verify.proof.folder import prove
from ecckit.verify.proof.report import FunctionProof, Proof, Verdict, exit_status

__all__ = ["FunctionProof", "Proof", "Verdict", "exit_status", "prove"]
