"""The command line: its arguments, its help, and what it prints and saves."""
