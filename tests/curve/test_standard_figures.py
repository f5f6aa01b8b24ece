"""The standard curves' speed: the records clear their floors, and a sample of them repeats."""

import pytest
from curve.test_curve_figures import assert_near

from bench import curves, results, standard

MOST_CYCLES = {
    "avr": {
        "X25519 ecdh": 13_200_000,
        "P-256 ecdh": 18_500_000,
        "P-256 sign": 5_800_000,
        "P-256 verify": 19_500_000,
        "Ed25519 sign": 4_800_000,
        "Ed25519 verify": 16_500_000,
        "secp256k1 ecdh": 11_800_000,
    },
    "msp430": {"X25519 ecdh": 10_400_000, "P-256 ecdh": 14_500_000},
    "thumb": {
        "X25519 ecdh": 3_450_000,
        "P-256 ecdh": 4_350_000,
        "P-256 sign": 1_400_000,
        "P-256 verify": 4_600_000,
        "Ed25519 sign": 1_350_000,
        "Ed25519 verify": 4_300_000,
        "secp256k1 verify": 3_300_000,
    },
}
MOST_IN_LITTLE_FLASH = {"avr": (26_000_000, 80_000_000), "thumb": (5_400_000, 17_000_000)}
MOST_FOR_K_233 = {"avr": {"sign": 3_400_000, "verify": 4_700_000}, "thumb": {"sign": 1_200_000, "verify": 1_700_000}}


@pytest.mark.parametrize("target", MOST_CYCLES)
def test_the_records_clear_their_floors(target):
    cycles = {
        f"{row['spec']} {row['function']}": int(row["cycles"]) for row in results.read("standard_headlines", target)
    }
    assert [key for key, most in MOST_CYCLES[target].items() if cycles[key] > most] == []
    for row, most in zip(results.read("standard_designs", target), MOST_IN_LITTLE_FLASH.get(target, ()), strict=True):
        assert int(row["cycles"]) <= most
    [binary] = [row for row in results.read("curve_protocols", target) if row["spec"] == "K-233"]
    assert [name for name, most in MOST_FOR_K_233.get(target, {}).items() if int(binary[name]) > most] == []


def test_thumbs_headlines_repeat():
    for row, recorded in zip(
        standard.standard_headlines("thumb"), results.read("standard_headlines", "thumb"), strict=True
    ):
        assert_near(row, recorded)


@pytest.mark.parametrize("target", MOST_IN_LITTLE_FLASH)
def test_ecdh_in_little_flash_repeats(target):
    assert_near(curves.design(target, *standard.DESIGNS[target][0]), results.read("standard_designs", target)[0])
