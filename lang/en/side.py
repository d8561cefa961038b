"""The four sides of a cell."""

TEXT = {"north": "north", "east": "east", "south": "south", "west": "west"}
