"""Takes the answer to a doubt about a file, and offers to write it there."""

from dataclasses import replace
from pathlib import Path

from models.doubt import DoubtError, Interpretation, with_answers, write_answers
from models.errors import PuzzleError
from models.phrase import Phrase
from models.settings import as_flags
from player.session import Prompt, Session


def answer(session: Session, doubt: DoubtError, way: Interpretation) -> None:
    """Open the file in that way. It may raise another doubt."""
    answers, path = {**doubt.answers, **way.settings}, Path(doubt.file or "")

    def keep() -> None:
        try:
            write_answers(path, answers)
        except PuzzleError as error:
            session.trouble = error

    session.open(replace(doubt.request, options={**doubt.request.options, **answers}))
    if isinstance(session.trouble, DoubtError):
        session.trouble.answers = answers
    elif not (session.trouble or session.prompt) and with_answers(path, answers):
        question = Phrase("doubt.keep", flags=as_flags(answers), file=path.name)
        session.prompt = Prompt(question, {"doubt.leave": session.interrupt, "doubt.write": keep})
