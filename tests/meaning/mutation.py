"""Changes one meaningful thing in a script. The candidates come from its syntax, never from the reader under test."""

import re

from explorer.lua import syntax as s

# Calls whose arguments change nothing that happens: what the client shows, and what other cards are told in advance.
SHOWN_ONLY = re.compile(
    r"Stringid|SetOperationInfo|SetCategory|SetDescription|Hint|AddCodeList|SetMaterial|SetFusionMaterial$"
)
SWAPS = {
    "RACE": ("RACE_REPTILE", "RACE_FISH"),
    "ATTRIBUTE": ("ATTRIBUTE_DIVINE", "ATTRIBUTE_WIND"),
    "TYPE": ("TYPE_TUNER", "TYPE_UNION"),
    "LOCATION": ("LOCATION_REMOVED", "LOCATION_DECK"),
    "POS": ("POS_FACEDOWN_ATTACK", "POS_FACEUP_DEFENSE"),
    "PHASE": ("PHASE_STANDBY", "PHASE_DRAW"),
    "EVENT": ("EVENT_DRAW", "EVENT_DAMAGE"),
}
OPPOSITES = {"Above": "Below", "Below": "Above", "Faceup": "Facedown", "Facedown": "Faceup", "ToHand": "ToDeck"}
COUNTS_AND_AMOUNTS = {"min", "max", "count", "card_count", "amount", "atk", "def", "level", "lp", "damage", "recover"}
PLAYERS = {"tp", "player", "chooser"}
# These take a player only to ask whether that player could do what the next step has them do.
ONLY_ASKS = re.compile(
    r"IsCan|IsAbleTo|AndExists$|RD\.(ChangePosition|SendToDeck)|RevealDeck|Equip$|SelectYesNo|FusionTo|MustMaterial|RandomSelect|EndPhase"
)


def mutations(linked):
    """Each is (kind, start, end, new text)."""
    text = linked.chunk.text
    for site in linked.calls:
        if type(site.node) is not s.Call or not site.callee or not _matters(linked, site):
            continue
        name, node = site.helper, site.node
        for arg, value, param in zip(site.nodes, site.args, site.params, strict=False):
            source, param_name = text[arg.start : arg.end], param.name if param else None
            is_amount = param_name in COUNTS_AND_AMOUNTS or name in ("Card.IsLevel", "Card.IsAttack")
            if (
                is_amount
                and re.fullmatch(r"-?\d+", source)
                and 0 < abs(value.const) < 10000
                and not 40 <= value.const < 100
            ):
                yield "number", arg.start, arg.end, str(value.const * 2 + 1)
            if param_name in PLAYERS and source in ("tp", "1-tp") and _has_sides(site) and not ONLY_ASKS.search(name):
                yield "side", arg.start, arg.end, "tp" if source == "1-tp" else "1-tp"
            for found in re.finditer(rf"\b({'|'.join(SWAPS)})_\w+", source if value.const else ""):
                swap = next(other for other in SWAPS[found[1]] if other not in source)
                if "_ALL" not in source and not re.search("CUSTOM|_REASON_", source) and param_name != "reset_player":
                    yield "constant", arg.start + found.start(), arg.start + found.end(), swap
        head = text[node.start : node.name_end]
        if (found := re.search(f"({'|'.join(OPPOSITES)})$", head)) and ".Is" in name:
            yield "test", node.start + found.start(), node.name_end, OPPOSITES[found[1]]
        if site.statement is node:
            blank = re.sub(r"[^\n]", " ", text[node.start : node.end])  # later lines keep their numbers
            if name in ("Effect.SetCondition", "Effect.SetValue", "Effect.SetCost"):
                yield name.removeprefix("Effect."), node.start, node.end, blank
            elif site.callee.contract.acts and not name.endswith("Complete"):
                yield "line", node.start, node.end, blank


def _has_sides(site):
    ranges = [site.args[place].const for name in ("s_range", "o_range") if (place := site.argument(name)) is not None]
    return len(ranges) < 2 or ranges[0] != ranges[1]


def _matters(linked, site):
    if not site.stages or SHOWN_ONLY.search(site.helper):
        return False
    if (
        type(site.statement) is s.Assign
        and site.owner.parent is None
        and not any(to is site.statement for _, to in linked.jumps)
    ):
        return False  # a member that nothing reads
    shown = [other.node for other in linked.calls if SHOWN_ONLY.search(other.helper or "")]
    if any(node.start <= site.node.start < node.end for node in shown):
        return False
    return not (
        type(site.statement) is s.Local and all(_is_only_shown(linked, v, shown) for v in site.statement.variables)
    )


def _is_only_shown(linked, variable, shown):
    reads = [node for node in linked.values if type(node) is s.Name and node.variable is variable]
    feeds = {
        other: source for other, source in linked.initializers.items() if _is_made_from(reads, source, other, variable)
    }
    shown = shown + [source for other, source in feeds.items() if _is_only_shown(linked, other, shown)]
    return all(any(node.start <= read.start < node.end for node in shown) for read in reads)


def _is_made_from(reads, source, other, variable):
    return other.start > variable.start and any(source.start <= read.start < source.end for read in reads)
