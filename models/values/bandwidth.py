"""A link's bandwidth, and the cost that OSPF gives it.

>>> cost = bandwidth_in("10 Mb/s")
>>> cost, cost.text
(10.0, '10 Mb/s')
"""

import re

from models.phrase import Phrase

REFERENCE = 10**8
UNIT = r"[kKmMgGtT]?(?:b|(?i:bits?))/s|(?i:[kmgt]?bps|[kmgt]bits?)"  # A capital B is a byte.
_BANDWIDTH = re.compile(rf"([0-9]{{1,15}}(?:[.,][0-9]{{1,2}}|\.[0-9]{{3}})?) ?({UNIT})")


class Bandwidth(float):
    """A cost that remembers the bandwidth it comes from."""

    text: str
    reference: float

    @property
    def phrase(self) -> Phrase:
        """Both, for the board. There a cost such as 64.7668... has four figures."""
        return Phrase(
            "graphfile.bandwidth", cost=float(f"{self:.4g}") if self % 1 else self, text=self.text
        )


def bits_in(text: str) -> float | None:
    """Give the bits a second of `10 Mb/s`, or None for any other text."""
    if not (found := _BANDWIDTH.fullmatch(text)):
        return None
    prefix = " kmgt".find(found[2][0].lower())
    return float(float(found[1].replace(",", ".")) * 1000 ** max(prefix, 0))


def bandwidth_in(text: str, reference: float = REFERENCE) -> Bandwidth | None:
    """Give the cost of a link: the reference divided by its bits a second, not rounded."""
    if not (bits := bits_in(text)):
        return None
    cost = Bandwidth(reference / bits)
    cost.text, cost.reference = _BANDWIDTH.sub(r"\1 \2", text), reference
    return cost
