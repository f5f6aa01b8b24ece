"""Kernels for binary fields and for prime fields."""
