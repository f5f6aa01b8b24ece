"""Curve libraries: C over a field's kernels."""
