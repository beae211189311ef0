"""Aligns each clause of a card's text with the code that carries it out, and finds where the two differ.

Both sides are first reduced to claims, in which equivalent ways of saying a thing become equal.
"""
