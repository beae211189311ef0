"""Writes a card's script from its text, out of the code that indexed cards use for clauses of the same shape.

request, passage, runs        the clauses of a text, and which runs of them one piece of code can stand for
precedents, pieces, fragments a real script cut into lines, each with the clauses that it carries out
borrowing, splicing, choosing the commonest code for each run of clauses
adapting, arguments, filters, places, joints    that code with the new text's values
assembly, prompts             the script and its strings
drafter                       checks the script against its text, and leaves out what fails
"""
