"""A demo played as text, a line a step."""

import sys
import time
from contextlib import closing

from commands import typed
from commands.printing import has_keyboard, in_columns, note
from player.demo import Demo
from player.narration import context, narrator
from player.session import Session
from player.timeline import Timeline
from puzzles.run import Status
from views.shapes import Rect

TEXT_AREA = Rect(0, 0, 800, 600)  # A view needs an area, though text does not use it.


def board_text(session: Session, timeline: Timeline) -> str:
    """Give a board in plain characters."""
    picture, frame = session.picture(timeline), session.frame(timeline)
    lines = picture.view(timeline.model, TEXT_AREA).as_text(frame)
    if picture.table:
        lines += ["", *in_columns(picture.table(timeline.model, frame), session.voice, str.ljust)]
    return "\n".join(lines)


def play_as_text(demo: Demo) -> int:
    """Play a demo in the terminal, a line a step. Give the exit status."""
    session = Session(demo)
    with closing(session):
        session.settle()
        while _play_through(session) and session.demo.makes_first and session.made:
            session.solve()
            session.settle()
    results = [line.result for line in session.playback.track.timelines if line.result]
    for result in results:
        if result.error:
            raise result.error
    return int(any(result.status != Status.SOLVED for result in results))


def _play_through(session: Session) -> bool:
    """Play the session's demo, and tell whether the user stayed to its end."""
    demo, track, mode = session.demo, session.playback.track, session.demo.request.mode
    waits = mode in ("step", "play", "predict") or (mode is None and has_keyboard())
    session.playback.playing = False
    titles = " / ".join(narrator(session, line).title for line in track.timelines)
    print(f"\n{demo.opened.name} - {titles}", *map(session.voice.show, context(demo)), sep="\n")
    if not session.over:
        print(board_text(session, session.timeline))
        if waits:
            print(typed.instructions(session))
    print(*typed.transcript(session), sep="\n")
    while not session.over:
        asks = waits and (session.quiz is None or session.quiz.question)
        text = read_line() if asks else ""
        if text is None:  # The input has run out: a game stops, and a run plays on by itself.
            waits, text = False, "quit" if demo.hand or has_keyboard() else ""
        if typed.means(session, text, "quit"):
            return False
        if typed.means(session, text, "board"):
            print(board_text(session, session.timeline))
        elif typed.carry_out(session, text):
            if demo.hand and not session.over:
                print(board_text(session, session.timeline))
            print(*typed.transcript(session), sep="\n")
        else:
            print(typed.instructions(session))
        if mode == "auto" and sys.stdout.isatty():
            time.sleep(1 / session.playback.speed)
    for line in track.timelines:
        print(board_text(session, line))
    print_notes(session)
    return True


def print_notes(session: Session) -> None:
    """Print what is worth keeping of a finished run, such as an ID to share."""
    for line in session.playback.track.timelines:
        for phrase in line.result.notes if line.result else ():
            if phrase not in line.step.facts.values():  # Or the last step has just said it.
                note(session.voice.show(phrase))


def read_line() -> str | None:
    """Wait for a typed line. Give None if the input has run out."""
    try:
        return input("> ").strip()
    except EOFError:
        print()
        return None
