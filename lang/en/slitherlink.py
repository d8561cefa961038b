"""Slitherlink."""

TEXT = {
    "prompt": "Which size? Type the width and the height, such as 7x5.",
    "size": "New, {size}",
    "option.new": "WxH | make a new one of this width and height",
    "view.slitherlink": "Grid",
    "work": "Squares dug",
    "amount": "{work:square dug|squares dug}",
    "panel.left": "Left to dig",
    "legend.standing": "standing",
    "legend.dug": "dug",
    "legend.loop": "loop",
    "mine.title": "The miner",
    "mine.code": """
ready plan | choose how many squares to dig
           | repeat that many times:
           |     keep the squares with a dug side,
           |         one arc of dug neighbours,
           |         not last in row or column
stuck      |     if there is none: stop
dig        |     dig one at random
solved     | trace the border
""",
    "mine.ready": "The miner digs squares away. The border of what stands will be the loop.",
    "mine.plan": "By chance, the miner sets out to dig {target:square|squares}.",
    "mine.dig": "Dig {at}, drawn from {choices:square that passes|squares that pass} the three rules.",
    "mine.stuck": "No square passes the three rules, so the miner stops.",
    "mine.solved": "The border is one closed loop of {length} edges that reaches all four sides.",
}
