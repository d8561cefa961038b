"""What a class can be asked to write, and the one judge of its answers."""
