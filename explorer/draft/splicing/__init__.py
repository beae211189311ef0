"""Writes a run of clauses that no one card has, from cards that have its parts.

Each rule takes one thing out of the run, such as a formula or "you can", asks for the code of what is left, and puts
that thing back in.
"""

from explorer.draft.splicing.amounts import with_formulas
from explorer.draft.splicing.conditions import as_test, in_maximum_mode, in_procedure, under_condition
from explorer.draft.splicing.costs import merged_costs
from explorer.draft.splicing.giving import given_to_cards, given_to_earlier_cards
from explorer.draft.splicing.sentences import lasting_in_parts, requirement_in_parts, step_in_parts
from explorer.draft.splicing.steps import after_choice, as_offer, done_to_chosen

RULES = (
    in_maximum_mode,
    merged_costs,
    requirement_in_parts,
    step_in_parts,
    as_test,
    in_procedure,
    with_formulas,
    under_condition,
    lasting_in_parts,
    given_to_earlier_cards,
    given_to_cards,
    after_choice,
    done_to_chosen,
    as_offer,
)
