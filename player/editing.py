"""Changing the open puzzle."""

from dataclasses import replace

from player.demo import demo_on
from player.session import Session, Typing
from puzzles.puzzle import Gesture, Opened, Puzzle, Remark
from puzzles.request import Model

ACTIONS = ("start", "end", "remove")
"""What a button can do to the item that is chosen."""


def toggle(session: Session) -> None:
    """Enter or leave edit mode, where the search reruns after each click."""
    if session.editing:
        act(session, "done")
        session.editing = session.demo.is_empty
    elif session.demo.puzzle.edit:
        session.unless_in_play(lambda: _begin(session))


def _begin(session: Session) -> None:
    session.solve()
    if not session.demo.is_plan:
        request, opened = session.demo.request, session.demo.opened
        if request.mode in ("play", "predict"):  # There, a click has another use.
            request = replace(request, mode="step")
        reply = _reply(opened, Gesture("done", None)) if "done" in session.gestures else opened
        if isinstance(reply, Remark):
            session.remark = reply
        else:
            session.editing = True
            session.editing = session.attempt(lambda: demo_on(request, reply))


def _reply(opened: Opened[Model], gesture: Gesture) -> Opened[Model] | Remark:
    puzzle = opened.puzzle
    assert isinstance(puzzle, Puzzle) and puzzle.edit, "only such a puzzle is sent gestures"
    return puzzle.edit(opened, gesture)


def edit(session: Session, gesture: Gesture) -> None:
    """Make the change that a gesture asks for, or say why not. Choosing an item is no edit."""
    before, reply = session.unchosen, _reply(session.demo.opened, gesture)
    if isinstance(reply, Remark):
        session.remark = reply
    elif _show(session, reply) and _differ(before, reply):
        session.before_edits.append(before)


def _show(session: Session, opened: Opened[Model]) -> bool:
    return session.attempt(lambda: demo_on(session.demo.request, opened), again=True)


def _differ(one: Opened[Model], other: Opened[Model]) -> bool:
    return (one.model, one.settings) != (other.model, other.settings)


def act(session: Session, kind: str) -> None:
    """Do something to the item that is chosen, if it can be done now."""
    if session.editing and kind in session.gestures:
        edit(session, Gesture(kind, None))


def type_text(session: Session, text: str, so_far: Typing | None) -> None:
    """Give the chosen item a text, in place of what was typed so far: it is all one edit."""
    before, edits = (so_far.before, so_far.edits) if so_far else (None, len(session.before_edits))
    if before and _show(session, before):
        del session.before_edits[edits:]
    before = session.demo.opened
    if text:
        edit(session, Gesture("type", text))
    session.typing, session.remark = Typing(text, before, edits, session.remark), None


def change_setting(session: Session, name: str, value: str | None) -> None:
    """Change a setting: on the puzzle as it stands, if opening it again would give another."""
    is_own = session.unsaved or session.editing or session.demo.opened.is_new
    if is_own and name in session.gestures:
        edit(session, Gesture(name, value))
    else:
        session.open(session.demo.with_setting(name, value))


def undo(session: Session) -> None:
    """Take back an edit, or else a step."""
    if not (session.editing and session.before_edits):
        session.playback.step(-1)
    elif _show(session, session.before_edits[-1]):
        session.before_edits.pop()


def swap(session: Session) -> None:
    """Exchange the start and the end. In edit mode, that is an edit like any other."""
    demo = session.demo
    if not (exchange := demo.swap):
        return

    def go() -> None:
        done = session.attempt(lambda: demo_on(demo.request, exchange(demo.opened)), again=True)
        if done and session.editing:
            session.before_edits.append(demo.opened)

    session.unless_in_play(go)
