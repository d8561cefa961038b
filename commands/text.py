"""A demo played in the terminal: told a line a step, and worked by typed lines."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing

from commands.printing import has_keyboard, in_columns, note
from lang import words_for
from player.answers import guess_in, is_node, take
from player.demo import Demo
from player.gestures import hint
from player.narration import context, headline, narrator
from player.playback import END
from player.race import results_of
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
    results = results_of(session.playback.track)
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
            print(_instructions(session))
    print(*_transcript(session), sep="\n")
    while not session.over:
        asks = waits and (session.quiz is None or session.quiz.question)
        text = read_line() if asks else ""
        if text is None:  # The input has run out: a game stops, and a run plays on by itself.
            waits, text = False, "quit" if demo.hand or has_keyboard() else ""
        if _means(session, text, "quit"):
            return False
        if _means(session, text, "board"):
            print(board_text(session, session.timeline))
        elif _carry_out(session, text):
            if demo.hand and not session.over:
                print(board_text(session, session.timeline))
            print(*_transcript(session), sep="\n")
        else:
            print(_instructions(session))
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


def _instructions(session: Session) -> str:
    """Say what can be typed."""
    say, hand = session.voice, session.demo.hand
    if hand:
        keys = say("menu.hand-keys-hint" if hand.hint else "menu.hand-keys")
        return f"{narrator(session).say('typing')} {keys}"
    return say("menu.predict-keys" if session.quiz else "menu.step-keys")


def _means(session: Session, text: str, command: str) -> bool:
    """Tell whether a line is a command, such as quit. An answer comes first: Q may be a vertex."""
    is_answer = guess_in(session, text) is not None or is_node(session, text)
    return text.lower() in words_for(command) and not is_answer


def _carry_out(session: Session, text: str) -> bool:
    """Carry a line out, to its end, and tell whether it was understood."""
    session.interrupt()
    understood = _play(session, text) if session.demo.hand else _watch(session, text)
    session.settle()
    return understood


def _transcript(session: Session) -> Iterator[str]:
    """Give the lines that tell the current step."""
    track, say = session.playback.track, session.voice
    number = f"{track.index:>4}  "
    if session.quiz and (question := session.quiz.question):
        choices = " / ".join(map(say.show, session.quiz.buttons(question).values()))
        choices = choices and f"[{choices}]"
        yield f"{' ' * len(number)}{headline(session)} {choices}".rstrip()
    elif len(track.timelines) == 1:
        entries = narrator(session).entries(session.timeline)
        lists = {e.name: ", ".join(e.items) + "…" * e.cut for e in entries if e.items}
        held = (f"  [{say('app.counter', name=name, value=text)}]" for name, text in lists.items())
        yield number + headline(session) + "".join(held)
    else:
        for line in track.timelines:
            if line.work == track.index or track.finished:
                words = narrator(session, line)
                yield number + say("app.counter", name=words.title, value=words.sentence(line.step))
        if track.finished:
            yield number + headline(session)


def _watch(session: Session, text: str) -> bool:
    playback = session.playback
    if not text:
        session.forward()
    elif (guess := guess_in(session, text)) is not None:
        session.answer(guess)
    elif _means(session, text, "back"):
        playback.step(-1)
    elif _means(session, text, "first"):
        playback.seek(0)
    elif _means(session, text, "last"):
        playback.seek(END)
    elif _means(session, text, "notable"):
        playback.next_notable()
    else:
        return False
    return True


def _play(session: Session, text: str) -> bool:
    hand = session.demo.hand
    if _means(session, text, "back"):
        session.playback.step(-1)
    elif _means(session, text, "hint") and hand and hand.hint:
        hint(session)
    else:
        return take(session, text)
    return True
