"""A run made ready for paper."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from lang import Voice
from models.steps import Frame
from player.demo import Demo
from player.narration import Narrator, context
from player.timeline import Timeline
from puzzles.request import Model
from views.shapes import Rect
from views.view import Picture, View


class Shot(NamedTuple):
    """What an export is made from: a timeline at some step, with its words and its picture."""

    demo: Demo
    line: Timeline
    words: Narrator
    picture: Picture[Model]
    is_asked: bool  # Whether someone chose that picture.


class Page(NamedTuple):
    """One algorithm on one puzzle, at one step. `legend` gives the words for the swatches."""

    title: str
    context: str
    view: Callable[[Rect], View]
    frame: Frame
    sentence: str
    legend: Mapping[str, str]
    voice: Voice


def page_of(source: Shot) -> Page:
    """Make the Page of a timeline at its current step."""
    demo, line, words, picture, _ = source
    said = [
        demo.title,
        *map(words.voice.show, context(demo, picture.summary(line.model, line.frame))),
    ]
    return Page(
        title=f"{demo.opened.name} - {words.title}",
        context=" \u00b7 ".join(filter(None, said)),
        view=partial(picture.view, line.model),
        frame=line.frame._replace(marks=dict(line.marks)),
        sentence=words.sentence(line.step),
        legend={name: words.say(f"legend.{name}") for name in line.algorithm.legend},
        voice=words.voice,
    )
