"""Asks at the console how a file is to be read."""

from dataclasses import replace
from pathlib import Path

from commands.asking import GoBack, MenuLine, MenuPage, agrees, choose
from commands.printing import complain
from lang import Voice
from models.doubt import DoubtError, Options, with_answers, write_answers
from models.errors import PuzzleError
from models.settings import as_flags
from player.demo import Demo, open_demo
from player.narration import explain
from puzzles.request import Request


def open_asking(request: Request, *, may_go_back: bool = True) -> Demo:
    """Open a demo, asking about each doubt. Then offer to write the answers into the file."""
    voice, answers = Voice(request.lang), dict[str, str]()
    while True:
        try:
            demo = open_demo(replace(request, options={**request.options, **answers}))
            break
        except DoubtError as doubt:
            try:
                answers |= _answer(doubt, voice)
            except (GoBack, EOFError) as wish:
                raise wish if may_go_back else doubt from None
    path = Path(demo.opened.path or "")
    question = voice("doubt.keep", flags=as_flags(answers), file=path.name)
    if answers and with_answers(path, answers) and agrees(question, voice):
        try:
            write_answers(path, answers)
        except PuzzleError as error:
            complain(error, voice)
    return demo


def _answer(doubt: DoubtError, voice: Voice) -> Options:
    """Have a way chosen. Enter takes the first, unless that would run the file."""
    ways = {as_flags(way.settings): way for way in doubt.ways}
    lines = [MenuLine(flags, voice.show(way.phrase)) for flags, way in ways.items()]
    page = MenuPage("\n".join(explain(doubt, voice, short=True)), lines)
    default = "" if doubt.ways[0].needs_consent else lines[0].word
    return ways[choose(voice, page, default, str)].settings
