"""Films a whole run as a GIF."""

import io
import math
from collections.abc import Sequence
from functools import cache
from itertools import product

from PIL import Image, ImageColor

import parameter
from export.page import Page
from export.poster import Poster
from export.raster import painted
from export.replay import advance, again
from models.steps import BUSY, Steps
from player.race import Track
from player.session import Session
from views.shapes import Shape

MOST_FRAMES, FEWEST_FRAMES = 300, 20
MOST_SHAPES = 600_000  # In all its frames: a huge board gets fewer of them.
WIDEST = 1400  # Pixels, for a race.
MOST_COLOURS = 255
FILM_MS, QUICKEST_MS, SLOWEST_MS, HELD_MS = 40_000, 100, 1000, 4000


def film(session: Session, ended: Track, poster: Poster) -> Steps[bytes]:
    """Give the film of a run or a race that has come to its end."""

    def shapes_of(track: Track) -> list[Shape]:
        return list(poster.shapes([Page(session, line) for line in track.timelines]))

    affordable = max(FEWEST_FRAMES, MOST_SHAPES // max(1, len(shapes_of(ended))))
    moves = min(ended.index, MOST_FRAMES - 1, affordable)
    frames, scale = [], min(1, WIDEST / poster.area.width)
    with again(ended) as replay:
        for number in range(moves + 1):
            track = replay if number < moves else ended
            yield from advance(track, number * ended.index // max(1, moves))
            image = painted(shapes_of(track), poster.area, session.voice.show, scale)
            yield BUSY
            frames.append(in_our_colours(image))
    return looping(frames, min(SLOWEST_MS, max(QUICKEST_MS, FILM_MS // max(1, moves))))


def in_our_colours(image: Image.Image) -> Image.Image:
    """Give a frame the palette that all share, so that only what changes need be stored."""
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


def looping(frames: Sequence[Image.Image], pause: int) -> bytes:
    """Give the file of some frames, each shown for so many milliseconds, and the last held."""
    file, pauses = io.BytesIO(), [pause] * (len(frames) - 1) + [HELD_MS]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=pauses, loop=0)
    return file.getvalue()


@cache
def _palette() -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for colour in _colours() for level in colour])
    return palette


def _colours() -> list[tuple[int, ...]]:
    """List the colours of `parameter.py`, then their blends with paper and ink, for soft edges."""
    names = [v for v in vars(parameter).values() if isinstance(v, str) and v.startswith("#")]
    grounds = [ImageColor.getrgb(name) for name in (parameter.PAPER, parameter.INK)]
    colours: list[tuple[int, ...]] = list(dict.fromkeys([*grounds, *map(ImageColor.getrgb, names)]))
    for colour, ground, share in product(colours[:], grounds, (0.5, 0.25, 0.75)):
        blend = tuple(round(a + (b - a) * share) for a, b in zip(colour, ground, strict=False))
        # Pillow matches colours roughly, and could take a close blend for the pure one.
        if all(math.dist(blend, other[:3]) > 16 for other in colours):
            colours.append(blend)
    return [colour[:3] for colour in colours[:MOST_COLOURS]]
