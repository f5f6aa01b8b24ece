"""Kernels for prime fields."""
