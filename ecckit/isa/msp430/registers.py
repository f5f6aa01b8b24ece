"""The MSP430's registers and its EABI's calling convention."""

PC, SP, SR = 0, 1, 2
NAMES = ("pc", "sp", "sr", *(f"r{number}" for number in range(3, 16)))

ARGUMENTS = (12, 13, 14, 15)  # an int is returned in the first
SCRATCH = (*ARGUMENTS, 11)
CALL_SAVED = tuple(range(4, 11))
