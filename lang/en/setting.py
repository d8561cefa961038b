"""The settings that several puzzles share."""

TEXT = {
    "option.origin": "0|1 | what rows and columns count from",
    "option.order": "ORDER | of the neighbours: NSWE or the like; for names, file or alphabetical",
    "option.style": "NAME | for dfs: path (default), recursive, mark-on-push or mark-on-pop",
    "option.view": "NAME | the picture to open, such as graph, matrix, rounds, boxes, edges or routers",
    "origin": "Cells count from",
    "origin.1": "1",
    "origin.0": "0, as in a Python list",
    "order": "Order of the neighbours",
    "style": "Depth-first style",
    "style.path": "the stack is the path",
    "style.recursive": "recursive",
    "style.mark-on-push": "a stack, marking on push",
    "style.mark-on-pop": "a stack, marking on pop",
    "view": "Picture",
    "option.margin": "none | whether the spaces beside a maze with no frame are floor, or none",
}
