"""What every back end shares: lazy vectors, Karatsuba plans, folding reductions, and the pairing of them."""
