"""What is typed for a program's `input()`. It is kept in the request, as `--input "A|7"`."""

import re
import sys

from puzzles.request import Request


def typed(answers: list[str], has_console: bool, number: int, question: str) -> str | None:
    """Give a line; or "" if there are no more, or None if the window is to ask for it."""
    if number == len(answers) and has_console:
        print(question * sys.stdin.isatty(), end="", file=sys.stderr, flush=True)
        if line := sys.stdin.readline():
            answers.append(line.rstrip("\r\n"))
    if number < len(answers):
        return answers[number] + "\n"
    return "" if has_console else None


def answers_in(request: Request) -> list[str]:
    """List a request's answers. A bar ends each one, and `\\|` is a bar within one."""
    found = re.findall(r"(?!$)((?:\\[|\\]|[^|])*)\|?", request.options.get("input", ""))
    return [re.sub(r"\\([|\\])", r"\1", answer) for answer in found]


def with_answer(request: Request, text: str) -> Request:
    """Give the request with one more answer."""
    answers = (re.sub(r"[|\\]", r"\\\g<0>", each) for each in [*answers_in(request), text])
    return request.with_option("input", "|".join(answers) + "|" * (text == ""))
