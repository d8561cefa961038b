"""The miner, who digs squares out of a full grid until its border is a Slitherlink loop."""

from random import Random
from typing import Any

from check_rule import RING, RULES, broken_rule, dug_sides
from models.cells import Cell, all_cells, beside
from models.phrase import Phrase
from models.slitherlink.loop import Inside
from models.slitherlink.marks import diggable
from models.steps import BUSY, Item, Role, Step, Steps

WEIGHTS = {1: 1.0, 2: 0.02}
"""How `tunnel` favours a square, by its number of dug sides. With more, it is left alone."""

TUNNEL_SHARE = 0.45


def mine(width: int, height: int, chance: Random, without: str | None = None) -> Steps[Inside]:
    """Dig a random number of squares, each drawn evenly from those that pass the rules.

    A rule that is switched off is broken at the first chance, so that the class sees the harm.
    Return the squares left standing.
    """
    pit = Pit(width, height, without)
    target = chance.randint(min(width, height), (width - 1) * (height - 1))
    yield Step("plan", (yield from pit.survey()), target=target, left=target)
    unbroken = without
    while target > 0 or unbroken:
        if not pit.allowed:
            yield Step("stuck")
            break
        harmful = pit.breaking(unbroken) if unbroken else []
        square, choices = chance.choice(harmful or list(pit.allowed)), len(pit.allowed)
        target = max(0, target - 1)
        if without and not RULES[without](square, pit.standing):
            unbroken, rule = None, Phrase(f"slitherlink.breaks.{without}")
            yield Step("break", pit.dig(square), at=square, left=target, rule=rule)
        else:
            lit, facts = pit.contrast(square, chance)
            marks = pit.dig(square)
            yield Step("dig", marks, lit=lit, at=square, left=target, choices=choices, **facts)
    return frozenset(pit.standing)


def tunnel(width: int, height: int, chance: Random) -> Steps[Inside]:
    """Dig by the same rules, but favour narrow tunnels: they give a long, winding loop."""
    pit = Pit(width, height)
    yield Step("start", (yield from pit.survey()), at=None)
    while len(pit.standing) > (1 - TUNNEL_SHARE) * width * height and any(pit.allowed.values()):
        [square] = chance.choices(list(pit.allowed), list(pit.allowed.values()))
        yield Step("tunnel", pit.dig(square), at=square)
    return frozenset(pit.standing)


class Pit:
    """The squares left standing, and what the rules say of each."""

    def __init__(self, width: int, height: int, without: str | None = None) -> None:
        self.standing = set(all_cells(width, height))
        self.allowed: dict[Cell, float] = {}  # Each with its weight.
        self._refused: dict[Cell, str] = {}  # Each with the rule that forbids it.
        self._width, self._height, self._without = width, height, without

    def survey(self) -> Steps[dict[Item, Role | None]]:
        """Judge every square of the full grid, and give the marks of those that may be dug."""
        for square in sorted(self.standing):
            self._judge(square)
            yield BUSY
        return {diggable(square): Role.GOOD for square in self.allowed}

    def dig(self, square: Cell) -> dict[Item, Role | None]:
        """Dig a square, and give the marks that change.

        Only its ring needs judging again, and a square that it leaves alone in a row or column.
        """
        row, column = square
        self.standing.remove(square)
        del self.allowed[square]
        changed = [beside(square, offset) for offset in RING]
        in_row = self.standing.intersection((row, c + 1) for c in range(self._width))
        in_column = self.standing.intersection((r + 1, column) for r in range(self._height))
        changed += [line.pop() for line in (in_row, in_column) if len(line) == 1]
        marks: dict[Item, Role | None] = {square: Role.DUG, diggable(square): None}
        for other in changed:
            if other in self.standing:
                marks[diggable(other)] = Role.GOOD if self._judge(other) else None
        return marks

    def breaking(self, rule: str) -> list[Cell]:
        """List the squares that may be dug only because a rule is switched off."""
        return [square for square in self.allowed if not RULES[rule](square, self.standing)]

    def contrast(self, square: Cell, chance: Random) -> tuple[dict[Item, Role], dict[str, Any]]:
        """Pick a square that may not be dug, to show beside one that may; and one to ask about."""
        rules = [rule for rule in RULES if rule in self._refused.values()]
        if not rules:
            return {}, {"but": "", "asked": square}
        rule = chance.choice(rules)
        refused = chance.choice([other for other, its in self._refused.items() if its == rule])
        but = Phrase(f"slitherlink.but.{rule}", cell=refused)
        return {refused: Role.BAD}, {"but": but, "asked": chance.choice([square, refused])}

    def _judge(self, square: Cell) -> bool:
        self.allowed.pop(square, None)
        self._refused.pop(square, None)
        if rule := broken_rule(square, self.standing, self._without):
            self._refused[square] = rule
        else:
            self.allowed[square] = WEIGHTS.get(dug_sides(square, self.standing), 0)
        return rule is None
