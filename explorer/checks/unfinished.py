"""What `draft` left to be written. Other rules say nothing of a clause that was not understood."""

from explorer.checks.review import Review
from explorer.lua import syntax as s
from explorer.model.rule import Example, Rule

TODO = "-- TODO: "

UNFINISHED = Rule(
    id="unfinished",
    family="Card text",
    summary="A card's script still has a `-- TODO: ` comment.",
    explanation="`draft` leaves one for each part that it could not write. Write that part, and delete the comment.",
    messages={"": "This part of the card is not written yet."},
    example=Example(
        """
        function cm.operation(e,tp)
            -- TODO: Draw 1 card
        end
        """,
        ("-- TODO: Draw 1 card", "Duel.Draw(tp,1,REASON_EFFECT)"),
    ),
)


def check(review: Review) -> None:
    if review.linked.card_id is not None and TODO in review.chunk.text:
        for start, end in review.chunk.comments:
            if review.chunk.text.startswith(TODO, start):
                review.report(UNFINISHED.says(), s.Node(start, end))
