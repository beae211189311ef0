"""Definitions that leak, collide or are never used."""

import re

from explorer.checks.loading import NO_EFFECT
from explorer.checks.review import Review
from explorer.checks.spelling import LOCAL_NAME, nearest
from explorer.link.facts import Function, Store, Table
from explorer.link.library import Callee
from explorer.lua import syntax as s
from explorer.model.finding import Fix
from explorer.model.loading import BASE_FILES, ENTRY_POINT
from explorer.model.rule import Example, Rule

_CALLBACK_NAMES = {
    "condition": re.compile(r".*(con|condition)\d*"),
    "cost": re.compile(r".*cost\d*"),
    "target": re.compile(r".*(tg|target)\d*"),
    "operation": re.compile(r".*(op|operation|activate)\d*"),
}

ACCIDENTAL_GLOBAL = Rule(
    id="accidental-global",
    family="Definitions",
    summary="An assignment makes a global that every script in the duel shares.",
    explanation="All scripts run in one Lua state. Names that start with `_`, constants at the top of a file, saved"
    " engine functions and globals that are first tested for nil count as deliberate.",
    messages={
        "": "`{name}` has no `local`, so all scripts in the duel share it and any of them can overwrite it.",
    },
    example=Example(
        """
        function cm.operation(e,tp)
            ct=Duel.GetFieldGroupCount(tp,LOCATION_MZONE,0)
            Duel.Draw(tp,ct,REASON_EFFECT)
        end
        """,
        ("ct=", "local ct="),
    ),
    fix="Adding `local` is certain for a name such as `g` or `ct` that is used only further down in the same block.",
)

DUPLICATE_DEFINITION = Rule(
    id="duplicate-definition",
    family="Definitions",
    summary="A second definition replaces the first.",
    explanation="Callbacks are attached after the whole file has loaded, so every effect gets the last definition.",
    messages={
        "": "`{name}` replaces the definition on line {line}: everything that uses the name gets this one.",
        "same": "`{name}` replaces the definition on line {line}: the two are the same.",
        "library": "`{name}` replaces the definition on line {line} of {script}, for every card.",
    },
    example=Example(
        """
        function cm.filter1(c)
            return c:IsFaceup()
        end
        function cm.filter1(c)
            return c:IsFacedown()
        end
        """,
        ("1(c)\n    return c:IsFacedown", "2(c)\n    return c:IsFacedown"),
    ),
    fix="A similar name that the script uses and never defines is offered.",
)

UNUSED_MEMBER = Rule(
    id="unused-member",
    family="Definitions",
    summary="A function is defined and never used, such as a condition that is never attached.",
    explanation="Either a setter is missing or the function is left over. Members that the library reads, such as"
    " `fusion_mat_filter`, and data that other cards may read are not reported.",
    messages={
        "": "{name} is never used in this script.",
        "local": "The local function `{name}` is never used.",
        "condition": "{name} is never attached to an effect: the effect works without this condition.",
        "cost": "{name} is never attached to an effect: this cost is never paid.",
        "target": "{name} is never attached to an effect: this legality check never runs.",
        "operation": "{name} is never attached to an effect: this operation never runs.",
    },
    example=Example(
        """
        function cm.initial_effect(c)
            local e1=Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_IGNITION)
            e1:SetRange(LOCATION_MZONE)
            c:RegisterEffect(e1)
        end
        function cm.condition(e,tp)
            return Duel.GetLP(tp)<=2000
        end
        """,
        ("    c:Reg", "    e1:SetCondition(cm.condition)\n    c:Reg"),
    ),
)

WRONG_SCRIPT_TABLE = Rule(
    id="wrong-script-table",
    family="Definitions",
    summary="The script defines its effects on another card's table.",
    explanation="This happens when a script is copied and the passcode in it is not changed. The example is"
    " `c100001.lua`.",
    messages={
        "": "The engine looks for `initial_effect` in `c{card}`, and this is another table: the card gets no effects.",
    },
    example=Example(
        """
        function c100002.initial_effect(c)
        end
        """,
        ("c100002", "c100001"),
    ),
)


def check(review: Review) -> None:
    linked = review.linked
    defined: dict[tuple[Table | None, s.Scalar], Store] = {}
    for store in linked.stores:
        if store.table is None and type(store.node) is s.Name:
            _check_global(review, store, store.node.name)
        if store.certain and store.key is not None:
            if earlier := defined.get((store.table, store.key)):
                _check_duplicate(review, earlier, store)
            defined[store.table, store.key] = store
    for (table, key), store in defined.items():
        if table is linked.table:
            if key not in table.keys_read and key != ENTRY_POINT and store.value.type == "function":
                _check_unused(review, store, str(key))
        elif key == ENTRY_POINT and table and linked.card_id and ENTRY_POINT not in linked.table.fields:
            review.report(WRONG_SCRIPT_TABLE.says(card=linked.card_id), store.node, sure=True)
    for variable, node in linked.initializers.items():
        if not variable.reads and type(node) is s.Function and not variable.name.startswith("_"):
            where = s.Node(variable.start, variable.start + len(variable.name))
            review.report(UNUSED_MEMBER.says("local", name=variable.name), where)
    if linked.card_id is None:
        _check_redefinitions(review)


def _check_global(review: Review, store: Store, name: str) -> None:
    same = review.lookups.stores[None, name]
    is_first_in_function = next(other for other in same if other.owner is store.owner) is store
    if is_first_in_function and not _is_meant_as_global(review, name, same) and not _is_guarded(review, store, name):
        review.report(ACCIDENTAL_GLOBAL.says(name=name), store.node, fix=_made_local(review, store, name))


def _made_local(review: Review, store: Store, name: str) -> Fix | None:
    """Only where `local` would hide the variable from none of its uses."""
    statement, lookups = review.around.parent[store.node], review.lookups
    if type(statement) is not s.Assign or len(statement.targets) > 1 or statement.start != store.node.start:
        return None
    block_end = review.around.block[statement][-1].end
    uses = (*lookups.global_reads[name], *(other.node for other in lookups.stores[None, name]))
    if not all(statement.end <= use.start < block_end for use in uses if use is not store.node):
        return None
    is_certain = store.owner.parent is not None and LOCAL_NAME.fullmatch(name) is not None
    return review.replacing(store.node, f"local {name}", certain=is_certain)


def _is_meant_as_global(review: Review, name: str, stores: list[Store]) -> bool:
    card_id, data = review.linked.card_id, review.data
    if type(stores[0].value.ref) is Callee or name.startswith("_"):  # keeping a function before replacing it, say
        return True
    is_at_top = any(store.owner.parent is None for store in stores)
    looks_local = LOCAL_NAME.fullmatch(name) is not None
    if card_id is None:  # a library is made of globals, and one of its files may set another's
        return is_at_top or not (looks_local or name.islower())
    is_shared = name in data.namespaces or (name in data.variables and not looks_local)
    return is_shared or (name.isupper() and is_at_top) or name == f"c{card_id}"


def _is_guarded(review: Review, store: Store, name: str) -> bool:
    """`if not X then X=...` and `X=X or ...` make a global on purpose."""
    reads = review.lookups.global_reads[name]
    statement = review.around.parent[store.node]
    first = min(reads, key=lambda node: node.start, default=None)
    is_local_name = LOCAL_NAME.fullmatch(name)
    return first is not None and first.start < statement.end and review.around.is_tested(first) and not is_local_name


def _check_duplicate(review: Review, earlier: Store, later: Store) -> None:
    if earlier.value.type != "function" and (earlier.value.const is None or later.value.const is None):
        return
    first, second = (review.around.parent[store.node] for store in (earlier, later))
    name, key = review.chunk.source(later.node), str(later.key).rpartition(".")[2]
    reads = review.lookups.global_reads[key] if type(later.node) is s.Name else review.lookups.member_reads[key]
    # A definition that is read before it is replaced has served its purpose.
    if any(first.end <= read.start < second.end and not review.around.function_of(read).index for read in reads):
        return
    is_repeat = review.chunk.source(first).split() == review.chunk.source(second).split()
    message = DUPLICATE_DEFINITION.says("same" if is_repeat else "", name=name, line=review.line(earlier.node))
    table = later.table
    wanted = table.keys_read - table.fields.keys() if table and review.may_suggest else ()
    likely = nearest(key, (other for other in wanted if type(other) is str))
    sure = not is_repeat and later.value.type == "function"
    review.report(message, later.node, sure=sure, meant=likely and likely.join(name.rsplit(key, 1)))


def _check_redefinitions(review: Review) -> None:
    for name, script, offset, earlier_script, earlier_line in review.data.redefinitions:
        # One library may override another's function on purpose; its own, it has forgotten.
        is_override = earlier_script.lower() in BASE_FILES
        is_declaration = review.chunk.text.startswith("function", offset)  # `f=wrap(f)` keeps the earlier one
        if script == review.linked.name and is_declaration and not is_override:
            message = DUPLICATE_DEFINITION.says("library", name=name, line=earlier_line, script=earlier_script)
            review.report(message, s.Node(offset, review.chunk.text.index("(", offset)))


def _check_unused(review: Review, store: Store, key: str) -> None:
    data = review.data
    role = next((role for role, pattern in _CALLBACK_NAMES.items() if pattern.fullmatch(key)), None)
    # Members for the library or other cards are named like `fusion_mat_filter`. One that the library also
    # writes belongs to its own tables.
    is_for_others = ("_" in key and role is None) or (key in data.field_names and key not in data.written_fields)
    is_explained = review.has_reported(NO_EFFECT, store.node)
    if is_for_others or is_explained or (role is None and not review.knows_every_name):
        return
    if review.lookups.member_reads[key] or review.lookups.member_reads[None]:  # through a card, or a computed name
        return
    function = store.value.ref
    if role and type(function) is Function and function.node and [v.name for v in function.node.params[:1]] != ["e"]:
        role = None
    review.report(UNUSED_MEMBER.says(role or "", name=review.quote(store.node)), store.node)
