"""A card's page."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from explorer.queries import cards, site_lists
from explorer.site.pages.card_text import marked_text
from explorer.site.pages.context import Context
from explorer.site.shell import Page

Similar = Sequence[tuple[int, float]]  # (card, score), the nearest first

_SOURCE_BYTES = 300_000
_MENTIONS_SHOWN = 400
_SETTINGS = (
    "type",
    "code",
    "category",
    "range",
    "property",
    "reset",
    "condition",
    "cost",
    "target",
    "operation",
    "value",
)


def card_pages(site: Context, card_ids: Sequence[int], neighbours: Mapping[int, Similar]) -> Iterator[Page]:
    """Each step is done for all the cards before the next, which keeps the processor's caches warm."""
    found = [cards.card(site.index, card_id) for card_id in card_ids]
    scripts = [site_lists.card_script(site.index, card_id) for card_id in card_ids]
    named = [[] if card.script_id is None else site_lists.named_helpers(site.index, card.script_id) for card in found]
    listings = [own and site.listings.whole(own.script, site.remarks(own.script), _SOURCE_BYTES) for own in scripts]
    for card, script, listing, helpers in zip(found, scripts, listings, named, strict=True):
        yield _page(site, card, script, listing, helpers, neighbours.get(card.card_id, ()))


def _page(
    site: Context,
    card: cards.Card,
    own_script: site_lists.ListedScript | None,
    listing: object,
    named: list[str],
    similar: Similar,
) -> Page:
    card_id = card.card_id
    borrowed = site_lists.card_script(site.index, card.script_id) if card.script_id != card_id else None
    reached = [] if card.script_id is None else site_lists.reached_helpers(site.index, card.script_id)
    body = site.render(
        "card.html",
        card=card,
        own_script=own_script,
        listing=listing,
        borrowed=borrowed,
        # A reprint's effects are at lines of the original's page.
        line_url=f"~/{site.urls.card(card.script_id)}#L" if borrowed and card.script_id is not None else "#L",
        marked_text=marked_text,
        settings_of=_settings_of,
        uses_of=_uses_of,
        named=named,
        reached=sorted(reached),
        similar=[(other, score) for other, score in similar if other in site.links.cards],
        mentions_shown=_MENTIONS_SHOWN,
        origins=(card.origin, own_script and own_script.origin, borrowed and borrowed.origin),
    )
    title = site.links.card_title(card_id)
    return Page(site.urls.card(card_id), title if title == str(card_id) else f"{title} ({card_id})", body)


def _settings_of(effect: cards.Effect) -> list[tuple[str, str]]:
    return [(field, str(value)) for field in _SETTINGS if (value := getattr(effect, field)) is not None]


def _uses_of(entry: cards.Filter) -> Iterable[object]:
    return dict.fromkeys((use.helper, use.param, use.wrapper) for use in entry.uses if use.helper)
