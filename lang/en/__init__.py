"""English: one module a topic."""
