"""Someone's running Python: its source, its variables, and the board found among them."""

OUR_MODULES = ("models", "lang", "maze.py", "mine.py", "check_rule.py", "parameter.py")
"""What a program beside `main.py` may import from the app. It is not traced as the pupil's."""
