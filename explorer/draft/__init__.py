"""Writes a card's script from its text, out of the code that indexed cards use for clauses of the same shape.

The steps, in order:

request, text/                       the card, and its text as a `Passage` of `Unit`s (the clauses that need code)
choosing                             cuts the passage into `Run`s of units, and finds a `Fragment` of code for each
  borrowing, distance                a fragment is the commonest code among the nearest real cards,
  precedents, plain_source, pieces   whose scripts are cut into `Piece`s, each with the clauses that it carries out,
  adapting/, filters                 and is given the new text's values;
  splicing/                          or it is put together from parts, if no one card has the run
assembly/, prompts                   the fragments as one script, and its strings
drafter                              runs all this, checks the script against its text, and leaves out what fails

The `head` of an effect is its first action and all that leads up to it, which is what activating the effect tests for.
`theirs` is always of a real card, and `ours` of the card that is being drafted.
"""
