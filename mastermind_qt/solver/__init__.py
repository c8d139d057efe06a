"""Which codes are possible, and which guess is best."""
