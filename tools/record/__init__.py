"""Make the bundled recordings: what to ask, in which batches, and storing the answers."""
