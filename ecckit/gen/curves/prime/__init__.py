"""What only the libraries of GLV and Montgomery curves need."""
