"""Aligns each clause of a card's text with the code that carries it out, and finds where the two differ.

Both sides are first reduced to claims, in which equivalent ways of saying a thing become equal.

flattening, conditions    steps and conditions to claims, whose values are `facets` and `amounts`
matching                  pairs the claims of the text with those of the script
differences, prompts      what surely differs, and so becomes a finding
doubts                    what is not confirmed, and so is not shown as agreeing; `grouping` and `dice` help it
alignment, comparer       run all this for one text, and for one card
"""
