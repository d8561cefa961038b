"""Films a whole run as a GIF. Each frame is packed as soon as it is painted, to spare memory."""

import math
from collections.abc import Sequence
from itertools import product

from PIL import GifImagePlugin, Image, ImageChops, ImageColor

import parameter
from models.steps import BUSY, Steps
from player.export.guard import MAKER
from player.export.page import Source, page_of
from player.export.poster import Poster
from player.export.raster import painted
from player.export.replay import advance, again

MOST_FRAMES, FEWEST_FRAMES = 300, 20
MOST_SHAPES = 600_000  # In all its frames: a huge board gets fewer of them.
WIDEST = 1400  # Pixels, for a race.
CLEAR = 255  # The place in the palette that lets the frame before show through.
FILM_MS, QUICKEST_MS, SLOWEST_MS, HELD_MS = 40_000, 100, 1000, 4000


def gif(ends: Sequence[Source], steps: int, poster: Poster) -> Steps[bytes]:
    """Give the film of a run or a race that came to its end in so many steps."""
    shapes = sum(1 for _ in poster.shapes(list(map(page_of, ends))))
    moves = min(steps, MOST_FRAMES - 1, max(FEWEST_FRAMES, MOST_SHAPES // max(1, shapes)))
    pause = min(SLOWEST_MS, max(QUICKEST_MS, FILM_MS // max(1, moves)))
    track, sources = again(ends, math.inf)
    reel, scale = Reel(), min(1, WIDEST / poster.area.width)
    try:
        for number in range(moves + 1):
            is_last = number == moves
            if not is_last:
                yield from advance(track, number * steps // moves)
            pages = list(map(page_of, ends if is_last else sources))
            image = painted(poster.shapes(pages), poster.area, pages[0].voice.show, scale)
            yield BUSY
            reel.add(image, HELD_MS if is_last else pause)
    finally:
        track.close()
    return reel.file()


class Reel:
    """The parts of a GIF file. A frame holds only the pixels that have changed."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette([level for colour in _colours() for level in colour])
        self._before: Image.Image | None = None

    def add(self, image: Image.Image, milliseconds: int) -> None:
        """Add a frame that stays for so long."""
        whole = image.quantize(palette=self._palette, dither=Image.Dither.NONE)
        frame, corner = whole, (0, 0)
        if self._before is None:
            first = whole.copy()
            first.putpalette(bytes(whole.getpalette() or []).ljust(3 * 256, b"\0"))
            self._parts += GifImagePlugin.getheader(first, info={"loop": 0, "comment": MAKER})[0]
        else:
            change = ImageChops.difference(whole, self._before)
            box = change.getbbox() or (0, 0, 1, 1)
            frame, corner = whole.crop(box), box[:2]
            frame.paste(CLEAR, mask=change.crop(box).point([255] + [0] * 255, "1"))
        clear = {"transparency": CLEAR} if self._before else {}
        self._parts += GifImagePlugin.getdata(
            frame, corner, duration=milliseconds, disposal=1, **clear
        )
        self._before = whole

    def file(self) -> bytes:
        """Give the whole file."""
        return b"".join([*self._parts, b";"])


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
    return [colour[:3] for colour in colours[:CLEAR]]
