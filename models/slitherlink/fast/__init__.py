"""The fast engine: it solves and grades a puzzle, and gives no reasons."""
