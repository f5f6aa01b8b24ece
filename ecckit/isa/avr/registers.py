"""AVR registers and avr-gcc's calling convention."""

NAMES = tuple(f"r{number}" for number in range(32))

# Pointers are named by their low register.
X, Y, Z = 26, 28, 30
POINTER_NAMES = {X: "X", Y: "Y", Z: "Z"}
MAX_DISPLACEMENT = 63  # of ldd and std, which only Y and Z have

UPPER = range(16, 32)  # the registers that take an immediate operand
ZERO_REGISTER = 1  # holds 0 on entry, and must again on return
CALL_SAVED = (*range(2, 18), 28, 29)
ARGUMENTS = (24, 22, 20, 18)  # low register of each 16-bit argument; an int is returned in the first
