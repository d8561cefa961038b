"""What a program's turtles have drawn, in the pixels of their own window, with y going down."""

import math
from dataclasses import dataclass
from typing import Any

POSE = ("pose",)
"""The mark for the turtle that last acted: where it stands, and which way it faces."""

Spots = tuple[tuple[float, float], ...]


@dataclass(frozen=True, eq=False, slots=True)
class Stroke:
    """A "line", "polygon", "text", "image" or the "ground". It is the mark ("stroke", number)."""

    kind: str
    level: int  # A higher one covers a lower.
    pieces: tuple[Spots, ...]  # A line grows by one for each step that adds to it.
    fill: str
    outline: str
    width: float  # For a text, the size of its letters.
    text: str
    anchor: str


def stroke_of(sent: dict[str, Any], begun: Stroke | None) -> Stroke:
    """Read an item of the child's canvas. It may carry on a line that was `begun`."""
    numbers = sent["points"] if math.isfinite(sum(sent["points"])) else []
    piece = tuple(zip(numbers[::2], numbers[1::2], strict=True))
    pieces = (*begun.pieces, piece) if begun else (piece,)
    fill, outline = ("" if sent[n] is None else f"#{sent[n]:06x}" for n in ("fill", "outline"))
    width, text = float(sent.get("width", 1)), str(sent.get("text", ""))[:2000]
    anchor = sent.get("anchor", "")
    return Stroke(sent["kind"], sent["level"], pieces, fill, outline, width, text, anchor)


class Extent:
    """The corners of all that a program is known to draw, so that its picture keeps still."""

    def __init__(self) -> None:
        self.corners: Spots = ()

    def take_in(self, stroke: Stroke) -> None:
        """Make room for the last piece of a stroke."""
        spots, margin = stroke.pieces[-1], 12 if stroke.kind == "image" else stroke.width / 2
        if stroke.kind == "text" and spots:
            (x, y), lines = spots[0], stroke.text.split("\n")
            width = max(map(len, lines)) * stroke.width * 0.55
            left = x - width * {"sw": 0, "se": 1}.get(stroke.anchor, 0.5)
            spots, margin = ((left, y - len(lines) * stroke.width * 1.2), (left + width, y)), 0
        if spots:
            xs, ys = zip(*spots, strict=True)
            new = (min(xs) - margin, min(ys) - margin), (max(xs) + margin, max(ys) + margin)
            xs, ys = zip(*self.corners, *new, strict=True)
            self.corners = (min(xs), min(ys)), (max(xs), max(ys))
