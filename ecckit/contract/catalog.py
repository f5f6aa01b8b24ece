"""The signatures of each kind of subject."""

from ecckit.contract.curve_functions import CURVE_FUNCTIONS
from ecckit.contract.functions import FUNCTIONS
from ecckit.contract.prime_functions import PRIME_FUNCTIONS
from ecckit.contract.signature import Signature
from ecckit.contract.subject import Kind

SIGNATURES: dict[Kind, dict[str, Signature]] = {
    Kind.BINARY_FIELD: FUNCTIONS,
    Kind.PRIME_FIELD: PRIME_FUNCTIONS,
    Kind.CURVE: CURVE_FUNCTIONS,
}
