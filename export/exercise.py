"""What a worksheet asks about a run: its exam table, and the conventions that make it unique."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from export.page import Page, Shot, page_of
from export.replay import with_whole_log
from lang import Voice
from models.phrase import Table
from models.steps import Frame, Step, Steps
from player.narration import Narrator, setting_title
from puzzles.puzzle import PupilCode
from puzzles.run import Status

LETTERS_ACROSS = 170  # Of small writing, on A4. A cell needs about five more than its heading.
MOST_ROWS = 200
ENDS = {"from": "start", "to": "end"}  # Stated only if the algorithm's legend has them.
STATED = (*ENDS, "style", "ties")  # The puzzle's convention gives the origin and the order.


class Exercise(NamedTuple):
    """A puzzle as it is set, in the frame `first`, and its `answer`. The table may be empty.

    The `seed`, which the answer's context has too, gives the key away: it is not for pupils.
    """

    answer: Page
    first: Frame
    seed: int
    algorithm: str
    source: str  # What its file says of it. A new puzzle has none.
    goal: str
    settings: str
    rules: Sequence[str]
    code: Sequence[str]
    is_python: bool
    table: Table
    blank: Table  # The table at step 0, where it may have its rows already.
    is_in_picture: bool  # Whether the picture is the table to fill in.
    question: str
    solution: str


def exercise_of(source: Shot) -> Steps[Exercise]:
    """Set a run as an exercise, as far as its current step."""
    demo, line, words, picture, is_asked = source
    say, convention = words.voice, demo.puzzle.convention
    rules = [_words(words, "rule") or (say.show(convention(line.model)) if convention else "")]
    start = line.replay(0)
    start.close()
    table: Table = ()
    blank: Table = ()
    for each in (picture, *(other for other in demo.views(line.algorithm) if other.board)):
        blank = each.table(line.model, start.frame) if each.table else ()
        if each.table and (_fits(blank, say) or (is_asked and each is picture)):
            table = each.table(line.model, (yield from with_whole_log(line, MOST_ROWS + 1)))
            rules.append(_words(words, f"howto.{each.name}"))
            picture = picture if is_asked and not picture.table else each.board or each
            break
    python = line.algorithm.source if isinstance(line.algorithm, PupilCode) else ""
    question, solution = _final(source)
    about = [] if demo.opened.is_new else [demo.title, say.show(demo.opened.summary or "")]
    return Exercise(
        answer=page_of(source._replace(picture=picture.board or picture)),
        first=start.frame,
        seed=demo.request.seed,
        algorithm=words.title,
        source=" \u00b7 ".join(filter(None, about)),
        goal=words.say("goal"),
        settings=" \u00b7 ".join(_settings(source)),
        rules=rules,
        code=python.rstrip().expandtabs(4).split("\n") if python else words.code(),
        is_python=bool(python),
        table=table,
        blank=blank,
        is_in_picture=bool(table and picture.table),
        question=question,
        solution=solution,
    )


def _final(source: Shot) -> tuple[str, str]:
    """Give the question that ends a sheet, and the whole of its answer."""
    words, step, result = replace(source.words, in_full=True), source.line.step, source.line.result
    solution = words.sentence(step)
    is_settled = result and result.status in (Status.SOLVED, Status.NO_SOLUTION)
    if not (source.line.finished and is_settled) or isinstance(words.algorithm, PupilCode):
        return "", solution
    question = _words(words, f"{step.key}.final", step) or _words(words, "final", step)
    return question, f"{solution} {_words(words, f'{step.key}.key', step)}".rstrip()


def _words(words: Narrator, entry: str, step: Step | None = None) -> str:
    """Give an entry that an algorithm need not have."""
    facts = step.facts if step else {}
    return words.say(entry, **facts) if words.voice.has(words.key(entry)) else ""


def _fits(table: Table, voice: Voice) -> bool:
    return sum(len(voice.show(heading)) + 5 for heading in table[0]) <= LETTERS_ACROSS


def _settings(source: Shot) -> Iterator[str]:
    row = source.line.algorithm
    for setting in source.demo.settings:
        is_used = setting.name not in ENDS or ENDS[setting.name] in row.legend
        is_set = setting.name in STATED and source.demo.opened.settings[setting.name]
        if is_set and (is_used or isinstance(row, PupilCode)):
            yield setting_title(source.words.voice, source.demo, setting)
