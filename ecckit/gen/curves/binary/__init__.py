"""What only the libraries of binary curves need."""
