"""What the forms of curve over one kind of field share."""
