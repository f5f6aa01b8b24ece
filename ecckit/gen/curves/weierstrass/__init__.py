"""Short Weierstrass curves over a prime field, y² = x³ + ax + b. A GLV curve also splits its scalars in halves."""
