"""French: one module a topic."""
