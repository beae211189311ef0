"""Writes a card's script from its text, out of the code that indexed cards use for clauses of the same shape.

request, passage, runs, referents, exact_words   the clauses of a text, and which runs of them can share their code
precedents, pieces, fragments                    a real script cut into lines, each with the clauses that it carries out
borrowing, choosing                              the commonest code for each run of clauses
adapting, arguments, filters, places, joints     that code with the new text's values
splicing, formulas, later_steps                  code for a run that no one card has
assembly, set_up, functions, prompts             the script and its strings
drafter                                          checks the script against its text, and leaves out what fails
"""
