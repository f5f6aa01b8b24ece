"""Montgomery curves, y² = x³ + Ax² + x, on which a point is its x alone."""
