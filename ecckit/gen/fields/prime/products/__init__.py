"""Ways to multiply integers. Each but `fips` pairs with any reduction."""
