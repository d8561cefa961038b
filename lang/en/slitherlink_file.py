"""Why a Slitherlink file, ID or address was not read, or what was guessed."""

TEXT = {
    "no-grid": "no Slitherlink was found: a grid of digits, a Loopy ID or a puzz.link address.",
    "too-long": "this is far too long for a grid of at most {most}x{most}.",
    "size": "this grid has {rows:row|rows} and {columns:column|columns}. Each must be from 1 to {most}.",
    "character": '"{sign}" has no meaning here. Write a digit from 0 to 4, or . for no number.',
    "too-high": "{sign} cannot be a number of the grid, as a square has 4 sides.",
    "row-length": "this row has {found:square|squares}, but the first has {wanted}. Write . for each square with no number.",
    "header-columns": 'this row has {found:square|squares}, but the "rows columns" line says {wanted}.',
    "header-rows": 'this "rows columns" line says {wanted:row|rows}, but the grid has {found}.',
    "header-or-row": "this could be the size of the grid, or its first row. Remove it, or write the rows with nothing between the squares.",
    "spaces": 'these spaces could part the squares, or stand for squares. Write . for no number, or add a first line "rows columns".',
    "margin": 'the empty cells along a side could be squares, or a margin. Write . for no number, or add a first line "rows columns".',
    "empty-line": "this empty line could be a row with no number, or only a gap. Fill it with dots, or remove it.",
    "padded": "No row reaches the {columns:column|columns} announced: the rest of each row is taken to have no number.",
    "second-puzzle": "this is a second, different puzzle. Keep one to a file.",
    "not-slither": "this address is not that of a Slitherlink, which is written https://puzz.link/p?slither/W/H/...",
    "not-squares": "this Loopy grid is of type t{kind}. Only squares, t0, can be read.",
    "loopy-seed": 'this is a Loopy random seed. Copy the game ID, which has a ":", from Game > Specific.',
    "loopy-length": "this ID describes {found:square|squares}, but its size calls for {wanted}.",
    "code-character": '"{sign}" has no meaning in this ID or address.',
}
