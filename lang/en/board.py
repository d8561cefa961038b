"""What is written on the board itself."""

TEXT = {
    "h": "h={h}",
    "g-and-h": "{g}+{h}",
}
