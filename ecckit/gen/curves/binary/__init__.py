"""Binary curves, y² + xy = x³ + ax² + b."""
