"""What a class can be asked to write, and the judges of its answers."""
