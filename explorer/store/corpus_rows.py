"""The rows that belong to no one script: cards, helpers, constants and the call graph."""

import json
from collections.abc import Container, Iterable, Iterator, Mapping

import msgspec

from explorer.link.library import Helper, LibraryData
from explorer.model.card_terms import attribute_name, race_name, type_name
from explorer.model.contract import Meaning, default_text
from explorer.model.corpus import CardData, Engine
from explorer.store import rows


def card_rows(cards: Mapping[int, CardData], engine: Engine) -> Iterator[rows.Row]:
    for card_id, card in sorted(cards.items()):
        english = card.translations.get("en")
        yield rows.Card(
            card_id=card_id,
            name=card.name,
            name_en=english.name if english else None,
            en_matched=english.matched if english else None,
            set_number=card.set_number,
            alias=card.alias,
            type=type_name(card.type),
            race=race_name(card.race, engine),
            attribute=attribute_name(card.attribute),
            level=card.level,
            atk=card.atk,
            defense=card.defense,
            type_value=card.type,
            race_value=card.race,
            attribute_value=card.attribute,
            left_scale=card.left_scale,
            right_scale=card.right_scale,
            link_markers=card.link_markers,
            setcodes=json.dumps(card.setcodes) if card.setcodes else None,
            origin=card.origin,
            text=card.text,
            text_en=english.text if english else None,
        )
        strings = {"": card.strings}
        for language, translation in card.translations.items():
            yield rows.CardText(card_id, language, translation.name, translation.text, translation.matched)
            strings[language] = translation.strings
        for language, texts in strings.items():
            yield from (rows.CardString(card_id, slot, language, text) for slot, text in enumerate(texts) if text)


def library_rows(library: LibraryData, own_contracts: set[str]) -> Iterator[rows.Row]:
    for name in sorted(library.helpers):
        yield _helper_row(library.helpers[name], own_contracts)
        yield from _param_rows(library.helpers[name])
    for name, c in library.constants.items():
        family = library.families.get(c.family or "")
        is_flag, doc = family.flags if family else None, c.doc or None
        yield rows.Constant(name, c.value, c.family, is_flag, c.label, doc, c.script, c.line, c.expression, c.is_alias)
    yield from (rows.Family(name, family.doc) for name, family in library.families.items())
    yield from map(rows.OwnContract, sorted(own_contracts))
    for name, meaning in sorted(own_meanings(library.meanings, own_contracts).items()):
        yield rows.OwnMeaning(name, msgspec.json.encode(meaning).decode())


def own_meanings(meanings: Mapping[str, Meaning], own_contracts: Container[str]) -> dict[str, Meaning]:
    """A meaning of the user's is pinned only if its file has the helper's contract too."""
    return {name: meaning for name, meaning in meanings.items() if name in own_contracts or not meaning.is_pinned}


def _is_described(helper: Helper) -> bool:
    """A function that only the source tells of has no known types or behaviour."""
    return helper.status != "derived" or helper.contract.min_args is not None


def _helper_row(helper: Helper, own_contracts: Container[str]) -> rows.Helper:
    contract, is_described = helper.contract, _is_described(helper)
    params = ", ".join(param.name for param in contract.params) if helper.has_signature else "…"
    line, end_line = helper.lines if helper.script else (None, None)
    replaced_in, replaced_line = helper.replaced_at or (None, None)
    return rows.Helper(
        helper=helper.name,
        origin=helper.origin,
        status=helper.status,
        own_contract=helper.name in own_contracts,
        summary=contract.summary or None,
        signature=f"{helper.name}({params})",
        script=helper.script,
        line=line,
        end_line=end_line,
        comment=helper.comment or None,
        fingerprint=helper.fingerprint,
        alias_of=helper.alias_of,
        replaced_in=replaced_in,
        replaced_line=replaced_line,
        prompts=contract.prompts if is_described else None,
        acts=contract.acts if is_described else None,
        returns=None if contract.returns is None else ", ".join(r.type for r in contract.returns) or "nothing",
        contract=msgspec.json.encode(contract).decode(),
    )


def _param_rows(helper: Helper) -> Iterator[rows.Param]:
    for position, param in enumerate(helper.contract.params, 1):
        default = helper.defaults.get(param.name)
        known = param.type != "any" or bool(param.doc)
        yield rows.Param(
            helper=helper.name,
            position=position,
            name=param.name,
            type=param.type if known else None,
            optional=param.optional if known or default else None,
            default_text=default_text(param.default) if param.default is not None else None,
            default_value=default.helper or default.const if default else None,
            family=",".join(param.family) or None,
            role=param.role,
            doc=param.doc or None,
        )


def graph_rows(calls: list[rows.HelperCall]) -> Iterable[rows.HelperCall]:
    """The first call of each helper by each other."""
    first: dict[tuple[str, str], rows.HelperCall] = {}
    for call in sorted(calls, key=msgspec.structs.astuple):
        first.setdefault((call.helper, call.callee), call)
    return first.values()
