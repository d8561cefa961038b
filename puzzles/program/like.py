"""`--like`: the teacher's own exercise, as cases made from the examples in their answer."""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from random import Random
from typing import Any

from models.errors import PuzzleError, blaming
from models.phrase import Phrase
from models.program.judges.answers import Answer
from models.program.judges.calls import Calling, functions_in
from models.program.judges.ideas import GRAPH_IDEAS, PUZZLES_AN_IDEA
from models.program.judges.likeness import likeness
from models.program.judges.shrinking import simpler
from models.program.judges.signatures import Arguments, Signature
from models.program.judges.tasks import check_task
from models.program.moment import Source
from models.textfile import read_python
from models.values.answers import as_typed
from models.values.literals import parsed
from puzzles.program.attempts import Runner
from puzzles.program.cases import PLAINEST, Cases, TaskAssignment, cases_of
from puzzles.program.trials import Instance, copy_of, steady
from puzzles.request import Request
from tracer import Trial
from tracer.recording import CHILD

MOST_EXAMPLES = 50
NO_PUZZLE = 0  # In the place of a graph or a maze, for arguments that hold none.


@dataclass(frozen=True, kw_only=True)
class OwnInstance(Instance):
    """A function's arguments, by name, and the teacher's answer once that is known."""

    values: Mapping[str, object]
    first: Arguments = ()  # Of a call that is made before.
    right: Answer | None = None
    returns: bool = True  # Or else the teacher's function only prints, or changes its arguments.
    any_order: bool = False

    @cached_property
    def trial(self) -> Trial:
        """The call, on fresh values. One that has the function's name would hide it."""
        names = [f"{name}_" if name == self.call else name for name in self.values]
        values = dict(zip(names, steady([*self.values.values()]), strict=True))
        first = Trial(dict(zip(names, steady(self.first), strict=True))) if self.first else None
        return Trial(values, (), f"{self.call}({', '.join(names)})", first, is_exact=True)

    def fault(self, answer: Answer) -> Phrase | None:
        """Compare an answer with the teacher's."""
        if not self.right:
            return None
        return likeness(self.right, answer, returns=self.returns, any_order=self.any_order)

    def expected(self) -> Answer:
        """Give the teacher's answer."""
        assert self.right, "only what was answered is kept"
        return self.right

    def label(self) -> Phrase:
        """Give the call, with long values cut short."""
        arguments = ", ".join(map(as_typed, self.values.values()))
        return Phrase("mark.on-call", call=f"{self.call}({arguments})")

    def written(self) -> str:
        """Write the call out in full."""
        return f"{self.call}({', '.join(map(repr, self.values.values()))})"

    def replay(self, request: Request, file: Path) -> Request:
        """Give the request that traces the call."""
        options = {"call": self.written()}
        return replace(request, puzzle="trace", source=str(file), call=None, options=options)


class ModelAnswer:
    """The teacher's file: the function that it tries, and the arguments that it tries it on."""

    def __init__(self, path: Path, request: Request) -> None:
        source = Source(path, read_python(path))
        self.runner = Runner(source, request)
        spy = Source(path.with_suffix(".py"), read_python(CHILD.with_name("spy.py")))
        spying = OwnInstance(NO_PUZZLE, "examples", values={"source": source.text})
        found = Runner(spy, request).ruling(spying)
        with blaming(path):
            if not found.answer:
                raise PuzzleError("mark.model-fails", cause=found.phrase)
            calls: Any = found.answer.value
            names = [*dict.fromkeys(name for name, _ in calls)]
            asserts = " ".join(re.findall(r"\bassert\b.*", source.text))
            for words in (request.call or "", asserts):
                names = [name for name in names if re.search(rf"\b{name}\b", words)] or names
            if len(names) != 1:
                key = "mark.which-function" if names else "mark.no-example"
                raise PuzzleError(key, names=names)
        self.name, functions = names[0], functions_in(parsed(source.text))
        taken = {function.name: function.args.args for owner, function in functions if not owner}
        self._parameters = [each.arg for each in taken[self.name]]
        given = {repr(arguments): arguments for name, arguments in calls if name == self.name}
        self.examples: list[Arguments] = list(given.values())[:MOST_EXAMPLES]
        self.signature = Signature(self.examples)

    def by_name(self, arguments: Arguments) -> dict[str, object]:
        """Put arguments under the names that the teacher's function has for them."""
        names = chain(self._parameters, (f"argument_{n}" for n in count(1)))
        return dict(zip(names, arguments, strict=False))

    def with_task(self, request: Request) -> TaskAssignment:
        """Set one of our tasks, in the shapes of the examples."""
        signature, task, example = self.signature, request.task or "", self.examples[0]
        puzzle = "weights" if signature.kind and signature.kind.is_weighted else "graph"
        names = {"graph": puzzle} | ({"number": "n"} if task == "queens" else {})
        words = (
            repr(value)
            if role in ("same", "other", "queens") or (role, value) == ("number", 0)
            else names.get(role, role)
            for role, value in zip(signature.roles, example, strict=True)
        )
        call = request.call or f"{self.name}({', '.join(words)})"
        check_task(task, call, is_board=task == "queens")
        own = signature.model_of(example) if task != "queens" else None
        return TaskAssignment(
            request, own, Calling(call, self.name, signature.form), signature.kind
        )


class OwnAssignment:
    """Any function at all, whose answers must be like the teacher's."""

    task = ""

    def __init__(self, model: ModelAnswer, request: Request, *, any_order: bool) -> None:
        self._model, self._any_order, self.request = model, any_order, request
        self.named, self._has_only_examples = model.name, "other" in model.signature.roles
        key = "mark.only-examples" if self._has_only_examples else "mark.own-task"
        self.title = Phrase(key, name=model.name)
        [examples] = self._answered([list(map(self._example, model.examples))])
        if not examples:
            raise PuzzleError("mark.no-example", names=[model.name])
        self._roams = all(isinstance(each.expected().value, bool) for each in examples)
        if self._has_only_examples:
            self._cases = {
                Phrase("mark.case.example", n=n): [each] for n, each in enumerate(examples, 1)
            }
        else:
            self._cases = {Phrase("mark.case.examples"): examples} | self._drawn()
        rights = [each.expected() for each in chain(*self._cases.values())]
        self._returns = any(right.value is not None for right in rights)

    def ways(self, tree: ast.Module) -> Sequence[Sequence[Calling]]:
        """Take the function of the teacher's name, or else any that could take its arguments."""
        sizes = {each.name: len(each.args.args) for owner, each in functions_in(tree) if not owner}
        names = [name for name in sizes if sizes[name] >= len(self._model.examples[0])]
        if self.named in sizes or not names:
            names = [self.named]
        return [[Calling(name, name) for name in names]]

    def cases(self, way: Calling) -> Cases:
        """List the examples, and then the cases that were made like them."""
        return {name: self._put(group, way.call) for name, group in self._cases.items()}

    def plainest(self, way: Calling) -> Sequence[Instance]:
        """Give the first examples."""
        return self._put(next(iter(self._cases.values()))[:PLAINEST], way.call)

    def simpler(self, instance: Instance) -> Sequence[Instance]:
        """List the simpler puzzles that the teacher's function answers."""
        models = [] if self._has_only_examples else simpler(instance.model)
        filled = [self._filled(replace(instance, model=each), Random(0)) for each in models]
        return self._put(self._answered([filled])[0], instance.call)

    def _put(self, group: Sequence[OwnInstance], name: str | None) -> list[OwnInstance]:
        returns, any_order = self._returns, self._any_order
        return [replace(each, call=name, returns=returns, any_order=any_order) for each in group]

    def _example(self, arguments: Arguments) -> OwnInstance:
        puzzle = self._model.signature.model_of(arguments) or NO_PUZZLE
        return OwnInstance(puzzle, values=self._model.by_name(arguments))

    def _drawn(self) -> dict[Phrase, list[OwnInstance]]:
        """Make the other cases, less those of which the teacher's function answers nothing."""
        signature, seed = self._model.signature, self.request.seed
        if kind := signature.kind:
            _, *cases = cases_of(kind, seed, has_end="end" in " ".join(signature.roles)).items()
        else:
            blanks = [Instance(NO_PUZZLE)] * PUZZLES_AN_IDEA
            cases = [(Phrase("mark.case.drawn", n=n), blanks) for n in range(1, len(GRAPH_IDEAS))]
        chance = Random(seed)
        filled = {name: [self._filled(each, chance) for each in drawn] for name, drawn in cases}
        answered = zip(filled, self._answered([*filled.values()]), strict=False)
        return {name: kept for name, kept in answered if kept}

    def _filled(self, drawn: Instance, chance: Random) -> OwnInstance:
        """Make arguments from a puzzle. A second call comes after the first example."""
        model, signature = self._model, self._model.signature
        arguments = signature.arguments(drawn.model, chance, roams=self._roams)
        if drawn.has_copies:
            pairs = zip(signature.roles, arguments, strict=True)
            arguments = [copy_of(v) if role in ("start", "end") else v for role, v in pairs]
        return OwnInstance(
            drawn.model,
            has_copies=drawn.has_copies,
            before=drawn.before,
            values=model.by_name(arguments),
            first=model.examples[0] if drawn.before else (),
        )

    def _answered(self, groups: Sequence[Sequence[OwnInstance]]) -> list[list[OwnInstance]]:
        """Add the teacher's answers, each from a first call. A puzzle that gets none is dropped."""
        asked = [[replace(each, call=self.named, first=()) for each in group] for group in groups]
        answered = []
        for group, rulings in zip(groups, self._model.runner.run(asked), strict=False):
            pairs = zip(group, rulings, strict=False)
            answered.append([replace(each, right=r.answer) for each, r in pairs if r.answer])
        return answered


Assignment = TaskAssignment | OwnAssignment
"""One of our tasks, or the teacher's own exercise."""
