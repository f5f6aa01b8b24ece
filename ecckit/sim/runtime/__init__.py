"""Stand-ins for the parts of a C library that other people's kernels commonly use, on targets that have none here."""

from pathlib import Path

SOURCE = Path(__file__).with_name("helpers.c").absolute()
HEADERS = Path(__file__).with_name("include").absolute()
