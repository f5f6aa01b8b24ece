"""Short Weierstrass curves over a prime field. So far these are the GLV curves, y² = x³ + b."""
