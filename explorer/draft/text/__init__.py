"""The clauses of a text, and which runs of them can share their code. Nothing here sees a script."""
