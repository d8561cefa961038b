"""What a class can do with someone's Python: trace it, call it on a puzzle, and mark it."""
