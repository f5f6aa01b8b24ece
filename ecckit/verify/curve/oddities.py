"""A stop-gap."""

from ecckit.verify.curve.special_values import small_points, small_xs, special_scalars

__all__ = ["small_points", "small_xs", "special_scalars"]
