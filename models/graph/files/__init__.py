"""Graph files, as `docs/graph-files.md` describes them.

text -> reader -> dot | code | matrix | edges -> Draft -> Reading -> writer -> text
"""
