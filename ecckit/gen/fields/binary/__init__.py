"""Kernels for binary fields: Karatsuba plans, folding reductions, and the pairing of the two, for every target."""
