"""A table: a host and guests, each at their own screen, who play one way together."""
