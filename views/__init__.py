"""Pictures: each turns a model and its marks into shapes, for the turtle, SVG or text."""
