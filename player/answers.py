"""Reads a typed answer, or a typed move, in the terminal and in the window alike."""

import re
from itertools import takewhile

from lang import Voice
from models.letters import unaccented
from models.phrase import Phrase
from models.steps import Item, edge
from player.gestures import touch
from player.session import Session, Typing
from puzzles.puzzle import Remark

BETWEEN_ENDS = " ,;->\u2013\u2192"
LONGEST_EDGE = 200  # Letters.


def draft(session: Session, text: str) -> None:
    """Show what has been typed so far. Between two questions, that brings the next one on."""
    session.typing = Typing(text, session.demo.opened, edits=0) if text else None
    if session.quiz and not session.quiz.question:
        session.playback.playing = True
        session.playback.wait(0)


def enter(session: Session, text: str) -> None:
    """Act on what has been typed in the window, or keep it for a question that is on its way."""
    if session.quiz and not (text and session.quiz.question):
        draft(session, text)
    elif not take(session, text):
        session.remark = Remark(Phrase("quiz.unread", text=text))


def take(session: Session, text: str) -> bool:
    """Answer or move as a text says, and tell whether it was understood."""
    hand = session.demo.hand
    if hand and (gesture := hand.typed(session.timeline.model, text)):
        touch(session, gesture)
    elif (guess := guess_in(session, text)) is not None:
        session.answer(guess)
    else:
        return False
    return True


def guess_in(session: Session, text: str) -> Item:
    """Read an answer to the waiting question, or give None. A vertex comes before a word."""
    quiz, text = session.quiz, text.strip()
    if not (quiz and (question := quiz.question) and text):
        return None
    if question.wants == "number":
        return _number(text, session.voice)
    if question.wants == "edge":
        return _edge(session, text)
    if question.wants == "item" and (item := _item(session, text)) is not None:
        return item
    words = _words(session)
    fitting = [answer for answer in words if words[answer].startswith(unaccented(text))]
    return fitting[0] if len(fitting) == 1 else text if text in words else None


def is_node(session: Session, text: str) -> bool:
    """Tell whether a text names a vertex or a cell, in a quiz or a game by hand."""
    return bool(session.quiz or session.demo.hand) and _item(session, text) is not None


def begins_answer(session: Session, letter: str) -> bool:
    """Tell whether a letter may begin an answer or a move, and so is no shortcut."""
    question = session.quiz and session.quiz.question
    if letter.isdigit() or letter == "(" or (letter == "-" and question and question.is_number):
        return True
    nodes = session.demo.opened.puzzle.nodes(session.timeline.model)
    names = [*_words(session).values(), *takewhile(lambda node: isinstance(node, str), nodes)]
    return any(unaccented(str(name)).startswith(unaccented(letter)) for name in names)


def _words(session: Session) -> dict[Item, str]:
    quiz = session.quiz
    buttons = quiz.buttons(quiz.question) if quiz and quiz.question else {}
    return {answer: unaccented(session.voice.show(words)) for answer, words in buttons.items()}


def _item(session: Session, text: str) -> Item:
    read_item = session.demo.opened.puzzle.read_item
    return read_item(session.timeline.model, text) if read_item and text else None


def _edge(session: Session, text: str) -> Item:
    """Read two ends, with or without a sign between them, if they can be parted in one way only."""
    cuts = ((text[:place], text[place:]) for place in range(min(len(text), LONGEST_EDGE)))
    pairs = {tuple(_item(session, half.strip(BETWEEN_ENDS)) for half in cut) for cut in cuts}
    edges = [edge(*ends) for ends in pairs if None not in ends]
    return edges[0] if len(edges) == 1 else None


def _number(text: str, voice: Voice) -> float | None:
    """Read a number with either decimal sign, or with its thousands parted as we write them."""
    if voice.habits.thousands == "," and re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", text):
        text = text.replace(",", "")
    text = "".join(text.split()).replace(",", ".").replace("\u2212", "-")
    return float(text) if re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", text) else None
