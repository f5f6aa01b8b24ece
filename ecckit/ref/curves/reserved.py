"""The names of standard curves. No other curve may pass for one of them."""

import hashlib
import json
import re

from ecckit.errors import InputError
from ecckit.ref.curves.parameters import Parameters
from ecckit.ref.spec import name_key

# A curve file can describe these curves of SEC 2, X9.62, RFC 5639 and GB/T 32918. Each has the start of the SHA-256 of
# its parameters.
FINGERPRINTS = {
    "sect113r1": "220bd1f0771fe0fec974c6eada694016",
    "sect113r2": "57908d1dbcb4a6fa0d418390cf887aa7",
    "sect131r1": "2b6227ac1dcf206088889d2d5828d200",
    "sect131r2": "5c4463afcab0273fdd6b7f6265c15e3b",
    "sect163r1": "40a47b5625db186569a180f300bdd1e1",
    "sect193r1": "98a08d8ff2d84da455d6f4f8ec3c527a",
    "sect193r2": "1d89b6c27a2be0ee39d2a13ccdd3499e",
    "sect239k1": "ffa320a844eb4e25dd86fa627d0752bf",
    "secp112r1": "0ff2c8203b70683fed7830099169f406",
    "secp112r2": "008cb9747b9913eb88d54a94b2ac3fe1",
    "secp128r1": "2838f4e198de00d8583c39e4ffa577bd",
    "secp128r2": "3f0e0f422fdedfbfcd1eb2488afdd1ff",
    "secp160k1": "95068970d6290e8d20c19ec78a589187",
    "secp160r2": "332294d3f21760a23166df81adf8d6a3",
    "secp192k1": "bcfa551a58b3eee6665ac8c22cab9b7d",
    "secp224k1": "5b943db3d4694d8c3b26834ee24bb954",
    "prime192v2": "05e1687f60f45846be11ee1ef9acd000",
    "prime192v3": "8089c7f891b3a5a348fceaea5ecd509a",
    "prime239v1": "52df69563c08a533b833a7090fb42cf6",
    "prime239v2": "59326de785967d49a39ef083a6454b5b",
    "prime239v3": "5f7edcef4658b0d79f6f8771467935ee",
    "brainpoolp160r1": "40eeadcde2ee5a90efb668c7d67c8c35",
    "brainpoolp160t1": "2d4fb87726203433f219796314be1054",
    "brainpoolp192r1": "485c71f47bb6fc8967d2c918237952a1",
    "brainpoolp192t1": "8730ebd2b7996ad88f231decc6a61a12",
    "brainpoolp224r1": "dc582fd3b15fda3c11cb10f39fcab40b",
    "brainpoolp224t1": "6ef7c40338ade7f3cb1d511b4b022651",
    "brainpoolp256t1": "be7a7c1fdaf04605d95e3dde87a159a1",
    "brainpoolp320r1": "f7ab2477e46b9fad2196e77cfb485b2e",
    "brainpoolp320t1": "17fc3cf49339e1003bd5ad9113404048",
    "brainpoolp384t1": "eb348862d0015d4ddb1ad25452ee4d6f",
    "brainpoolp512t1": "3780258aaa3a134463e3c7f29a225dd4",
    "sm2": "869c9d0113f5f6c70f87273030550083",
}
# These name a built-in curve, or no one curve.
_OTHERS = re.compile(
    "(nist)?p(192|224|256|384|521)|secp(160r1|256k1|(192|224|256|384|521)r1)|prime(192|256)v1"
    "|brainpoolp?(160|192|224|256|320|384|512)([rt]1)?|(x|curve|ed|edwards)(25519|448)|(nist)?k256"
)


def check_name(parameters: Parameters) -> None:
    """Raises InputError if the curve has a standard curve's name, and not its parameters.

    Call it before writing anything for the curve. Reading doesn't call it, so that a stored folder always opens.
    """
    name = name_key(parameters.name)
    fingerprint = hashlib.sha256(json.dumps(parameters.keys()).encode()).hexdigest()[:32]
    right = FINGERPRINTS.get(name, None if _OTHERS.fullmatch(name) else fingerprint)
    if right != fingerprint and not parameters.is_named:
        raise InputError(
            f"the curve is named {parameters.name}, and has other parameters than that standard curve. "
            "Give it a name of its own in its file"
        )
