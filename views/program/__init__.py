"""The picture of a running program: its board, its source, its variables, calls and output."""
