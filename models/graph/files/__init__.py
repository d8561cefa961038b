"""Graph files, as `docs/graph-files.md` describes them.

text -> reader -> dot | graphml | links | code -> Draft -> GraphFile -> writer -> text
               -> layouts -> cells -> matrix | counts | edges | lists -> Draft
"""
