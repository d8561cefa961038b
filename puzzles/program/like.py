"""`--like`: the teacher's own exercise, as cases made from the examples in their answer."""

import ast
import re
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from random import Random
from typing import Any

from models.errors import PuzzleError, blaming
from models.phrase import Phrase
from models.program.judges.answers import Answer
from models.program.judges.calls import Way, functions_in
from models.program.judges.ideas import GRAPH_IDEAS, PUZZLES_AN_IDEA
from models.program.judges.likeness import likeness
from models.program.judges.shrinking import simpler
from models.program.judges.signatures import Arguments, Signature
from models.program.judges.tasks import check_task
from models.program.moment import Source
from models.textfile import read_python
from models.values.answers import as_typed
from models.values.literals import parsed
from puzzles.program.attempts import Fault, Runner
from puzzles.program.cases import PLAINEST, Case, Instance, TaskAssignment, case_of
from puzzles.program.trials import Staging, copy_of
from puzzles.request import Request
from tracer import Trial
from tracer.recording import CHILD

MOST_EXAMPLES = 50


class ModelAnswer:
    """The teacher's file: the function that it tries, and the arguments that it tries it on."""

    def __init__(self, path: Path, request: Request) -> None:
        source = Source(path, read_python(path))
        self.runner = Runner(source, request.timeout, request.seed, lambda _: False)
        spy = Source(path.with_suffix(".py"), read_python(CHILD.with_name("spy.py")))
        trial = Trial({"source": source.text}, call="examples(source)", is_exact=True)
        [[found]] = Runner(spy, request.timeout, request.seed, lambda _: False).run([[trial]])
        with blaming(path):
            if isinstance(found, Fault):
                raise PuzzleError("mark.model-fails", cause=found.phrase)
            calls: Any = found.value
            names = [*dict.fromkeys(name for name, _ in calls)]
            asserts = " ".join(re.findall(r"\bassert\b.*", source.text))
            for words in (request.call or "", asserts):
                names = [name for name in names if re.search(rf"\b{name}\b", words)] or names
            if len(names) != 1:
                raise PuzzleError(
                    "mark.which-function" if names else "mark.no-example", names=names
                )
        self.name, functions = names[0], functions_in(parsed(source.text))
        taken = {function.name: function.args.args for owner, function in functions if not owner}
        self._parameters = [each.arg for each in taken[self.name]]
        given = {repr(arguments): arguments for name, arguments in calls if name == self.name}
        self.examples: list[Arguments] = list(given.values())[:MOST_EXAMPLES]
        self.signature = Signature(self.examples)

    def by_name(self, arguments: Arguments) -> dict[str, object]:
        """Give fresh arguments, under the names that the teacher's function has for them."""
        names = chain(self._parameters, (f"argument_{n}" for n in count(1)))
        return dict(zip(names, deepcopy(arguments), strict=False))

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
        return TaskAssignment(request, own, Way(call, self.name, signature.form), signature.kind)


class OwnAssignment:
    """Any function at all, whose answers must be like the teacher's."""

    task = ""

    def __init__(self, model: ModelAnswer, request: Request, *, any_order: bool) -> None:
        self._model, self._request, self._any_order = model, request, any_order
        self.title, signature = Phrase("mark.own-task", name=model.name), model.signature
        self._way, self.named = Way(model.name, model.name), model.name
        examples = [Instance(signature.model_of(each), Staging(), each) for each in model.examples]
        [examples] = self._answered([examples])
        if not examples:
            raise PuzzleError("mark.no-example", names=[model.name])
        self._roams = all(isinstance(each.right and each.right.value, bool) for each in examples)
        self._cases = [Case(Phrase("mark.case.examples"), examples)]
        self.has_only_examples = "other" in signature.roles
        if self.has_only_examples:
            self.title = Phrase("mark.only-examples", name=model.name)
            self._cases = [
                Case(Phrase("mark.case.example", n=n), [each]) for n, each in enumerate(examples, 1)
            ]
        else:
            drawn = self._drawn()
            answered = self._answered([case.instances for case in drawn])
            self._cases += [
                Case(case.name, kept) for case, kept in zip(drawn, answered, strict=False) if kept
            ]
        rights = (each.right for case in self._cases for each in case.instances)
        self._returns = any(right and right.value is not None for right in rights)

    def _drawn(self) -> list[Case]:
        kind, seed = self._model.signature.kind, self._request.seed
        chance = Random(seed)
        if kind:
            has_end = "end" in " ".join(self._model.signature.roles)
            cases = [case_of(idea, kind, seed, has_end=has_end) for idea in kind.ideas[1:]]
        else:
            names = (Phrase("mark.case.drawn", n=n) for n in range(1, len(GRAPH_IDEAS)))
            cases = [Case(name, [Instance(None)] * PUZZLES_AN_IDEA) for name in names]
        return [Case(name, [self._filled(each, chance) for each in drawn]) for name, drawn in cases]

    def _filled(self, instance: Instance, chance: Random) -> Instance:
        model, signature = instance.model, self._model.signature
        assert not isinstance(model, int), "a list of queens has no puzzle"
        arguments = signature.arguments(model, chance, roams=self._roams)
        if instance.staging.has_copies:
            pairs = zip(signature.roles, arguments, strict=True)
            arguments = [copy_of(v) if role in ("start", "end") else v for role, v in pairs]
        return instance._replace(arguments=arguments)

    def _answered(self, groups: Sequence[Sequence[Instance]]) -> list[list[Instance]]:
        """Add the teacher's answers, each from a first call. A puzzle that gets none is dropped."""
        trials = [
            [self.trial(each, self._way)._replace(before=None) for each in group]
            for group in groups
        ]
        return [
            [
                each._replace(right=right)
                for each, right in zip(group, outcomes, strict=False)
                if isinstance(right, Answer)
            ]
            for group, outcomes in zip(groups, self._model.runner.run(trials), strict=False)
        ]

    def ways(self, tree: ast.Module) -> Sequence[Sequence[Way]]:
        """Take the function of the teacher's name, or else any that could take its arguments."""
        size = len(self._model.examples[0])
        names = [
            f.name for owner, f in functions_in(tree) if not owner and len(f.args.args) >= size
        ]
        is_named = any(f.name == self._model.name and not owner for owner, f in functions_in(tree))
        return [[Way(name, name) for name in names if not is_named] or [self._way]]

    def cases(self, way: Way) -> Sequence[Case]:
        """List the examples, and then the cases that were made like them."""
        return self._cases

    def plainest(self, way: Way) -> Sequence[Instance]:
        """Give the first examples."""
        return self._cases[0].instances[:PLAINEST]

    def trial(self, instance: Instance, way: Way) -> Trial:
        """Give fresh arguments. A second call comes after the first example."""
        first = (
            Trial(self._model.by_name(self._model.examples[0])) if instance.staging.before else None
        )
        values = self._model.by_name(instance.arguments)
        call = f"{way.call}({', '.join(values)})"
        return Trial(values, (), call, first, is_exact=True)

    def fault(self, instance: Instance, way: Way, answer: Answer) -> Phrase | None:
        """Compare an answer with the teacher's."""
        right = self.expected(instance, way)
        return likeness(right, answer, returns=self._returns, any_order=self._any_order)

    def simpler(self, instance: Instance) -> Sequence[Instance]:
        """List the simpler puzzles that the teacher's function answers."""
        models = [] if self.has_only_examples else simpler(instance.model or 0)
        filled = [self._filled(instance._replace(model=each), Random(0)) for each in models]
        return self._answered([filled])[0] if filled else []

    def label(self, instance: Instance, way: Way) -> Phrase:
        """Give the call."""
        return Phrase(
            "mark.on-call", call=f"{way.call}({', '.join(map(as_typed, instance.arguments))})"
        )

    def written(self, instance: Instance, way: Way) -> list[str]:
        """Write the call out in full."""
        return [f"{way.call}({', '.join(map(repr, instance.arguments))})"]

    def expected(self, instance: Instance, way: Way) -> Answer:
        """Give the teacher's answer."""
        assert instance.right, "only what was answered is kept"
        return instance.right

    def replay(
        self, instance: Instance, way: Way, file: Path, hides: Callable[[Path], bool]
    ) -> Request:
        """Give the request that traces the call."""
        staging = Staging(
            hides=hides, trial=self.trial(instance, way), judge=partial(self.fault, instance, way)
        )
        options = {"call": self.written(instance, way)[0]}
        return replace(
            self._request,
            puzzle="trace",
            source=str(file),
            call=None,
            options=options,
            staging=staging,
        )
