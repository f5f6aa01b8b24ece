"""The names of standard curves that ecckit doesn't have built in. No other curve may pass for one of them."""

import hashlib
import json
import re

from ecckit.errors import InputError
from ecckit.ref.curves.parameters import Parameters
from ecckit.ref.spec import name_key

# A curve file can describe these curves of SEC 2. Each has the start of the SHA-256 of its parameters.
FINGERPRINTS = {
    "sect113r1": "220bd1f0771fe0fec974c6eada694016",
    "sect113r2": "57908d1dbcb4a6fa0d418390cf887aa7",
    "sect131r1": "2b6227ac1dcf206088889d2d5828d200",
    "sect131r2": "5c4463afcab0273fdd6b7f6265c15e3b",
    "sect163r1": "40a47b5625db186569a180f300bdd1e1",
    "sect193r1": "98a08d8ff2d84da455d6f4f8ec3c527a",
    "sect193r2": "1d89b6c27a2be0ee39d2a13ccdd3499e",
    "sect239k1": "ffa320a844eb4e25dd86fa627d0752bf",
}
# No curve file can describe these, because none has a prime of the form u*2^k+1 with a small u.
_OVER_OTHER_PRIMES = re.compile(
    "(nist)?p(192|224|256|384|521)"
    "|secp((112|128|160)r[12]|(160|192|224|256)k1|(192|224|256|384|521)r1)"
    "|prime((192|239)v[123]|256v1)"
    "|brainpoolp?(160|192|224|256|320|384|512)([rt]1)?"
    "|(x|curve|ed|edwards)(25519|448)"
    "|(nist)?k256|sm2"
)


def check_name(parameters: Parameters) -> None:
    """Raises InputError if the curve has a standard curve's name, and not its parameters.

    Call it before writing anything for the curve. Reading doesn't call it, so that a stored folder always opens.
    """
    name = name_key(parameters.name)
    fingerprint = hashlib.sha256(json.dumps(parameters.keys()).encode()).hexdigest()[:32]
    if _OVER_OTHER_PRIMES.fullmatch(name) or FINGERPRINTS.get(name, fingerprint) != fingerprint:
        raise InputError(
            f"the curve is named {parameters.name}, and has other parameters than that standard curve. "
            "Give it a name of its own in its file"
        )
