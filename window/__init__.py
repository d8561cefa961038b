"""The Tk frame round the turtle's canvas. It shows a Session and never asks which puzzle."""
