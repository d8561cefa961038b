"""What is typed for a program's `input()`. It is kept in the request, as `--input "A|7"`."""

import re
import sys
from dataclasses import dataclass

from puzzles.request import Request


@dataclass
class Keyboard:
    """Gives the answers that it has, and then those of the console, if it `reads`."""

    answers: list[str]
    reads: bool
    question: str = ""  # What was printed before the last `input()`.

    def __call__(self, number: int, question: str) -> str | None:
        """Give a line; or "" if there are no more, or None if the window is to ask for it."""
        self.question = question
        if number == len(self.answers) and self.reads:
            print(question * sys.stdin.isatty(), end="", file=sys.stderr, flush=True)
            self.answers += [line.rstrip("\r\n") for line in [sys.stdin.readline()] if line]
        if number < len(self.answers):
            return self.answers[number] + "\n"
        return "" if self.reads else None


def answers_in(request: Request) -> list[str]:
    """List a request's answers. A bar ends each one, and `\\|` is a bar within one."""
    found = re.findall(r"(?!$)((?:\\[|\\]|[^|])*)\|?", request.options.get("input", ""))
    return [re.sub(r"\\([|\\])", r"\1", answer) for answer in found]


def with_answer(request: Request, text: str) -> Request:
    """Give the request with one more answer."""
    answers = (re.sub(r"[|\\]", r"\\\g<0>", each) for each in [*answers_in(request), text])
    return request.with_option("input", "|".join(answers) + "|" * (text == ""))
