"""Prime fields. `ecckit.ref` exports what is public."""

from ecckit.ref.primes.field import PrimeField
from ecckit.ref.primes.spec import names_prime

__all__ = ["PrimeField", "names_prime"]
