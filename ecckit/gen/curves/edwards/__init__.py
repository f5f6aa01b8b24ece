"""Ed25519: a twisted Edwards curve, with the signatures of RFC 8032."""
