"""Someone's running Python: its source, its variables, and the board found among them."""
