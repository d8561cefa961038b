"""The four sides of a cell."""

TEXT = {"north": "nord", "east": "est", "south": "sud", "west": "ouest"}
