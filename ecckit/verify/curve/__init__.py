"""What the functions of a curve's library must answer, and the inputs that are aimed at their faults.

A curve's folder has two prefixes. `P_fe` is checked as any other field, from its own files, and `P` is built from all
of them.

Each of the target's compilers builds each level, with `-std=c99 -Wall -Wextra -ffunction-sections -fdata-sections`, and
warnings become notes. `-Os` gives the figures, to which the budgets apply. There the first compiler gets the whole
budget of cases, and the second a fifth. `-O2`, `-O0`, `-O3` and `-flto`, which is `-Os -flto`, each get a fifth, for
results, constant time and wiping. A build at one of those levels that outgrows the part's flash is made for a larger
part of the same core, or is left out if there is none, and a note says which.

The macros that guard `sign_with_nonce` and variable-time `sign` are defined, and the flash of `sign_with_nonce` is left
out of the library's total.

The checks of memory, the calling convention, interrupts, budgets, static RAM and the header are those of a field. The
others are these:

- Right results: The output and the error code equal the model's. With several bad inputs, the code of any of them
  passes.
- Refusals: The output is all zeros.
- Overlap: The output starts at an input's address, one byte to either side, or anywhere across it. All operands lie at
  any alignment.
- Constant time: Calls that differ only in valid secrets run the same instructions in the same cycles, with the same
  addresses in cached memory. Public inputs, addresses, lengths and whether `random` is null are held equal. Signatures
  are compared among those that reject their nonces in the same way.
- Wiping: With interrupts off, calls that differ only in their secrets leave the same bytes below the stack pointer.
  This holds in both timing classes, and for refusals. Registers are not compared.
"""
