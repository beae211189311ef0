"""Linked facts in plain English: filter summaries and each effect's steps.

The words come from contracts. Code that has none is quoted in backticks, so that nothing drops out unseen.
"""
