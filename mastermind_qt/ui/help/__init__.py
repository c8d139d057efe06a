"""The list of keys, About, and the message after an error."""
