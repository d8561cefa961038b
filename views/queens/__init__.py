"""Pictures of N queens."""
