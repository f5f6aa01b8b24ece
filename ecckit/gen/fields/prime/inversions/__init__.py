"""Ways to invert modulo a prime. Every target has all of them."""

from ecckit.gen.fields.prime.inversions import division_steps, fermat, kaliski

INVERSIONS = (division_steps.METHOD, fermat.METHOD, kaliski.METHOD)
