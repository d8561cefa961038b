"""Graph files, as `docs/graph-files.md` describes them.

text -> reader -> dot | graphml | code | matrix | edges -> Draft -> GraphFile -> writer -> text
"""
