"""The code of a run of clauses, taken out of a real script."""

import re
from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from explorer.draft.errors import UnwritableError
from explorer.draft.pieces import Dissection, Form, Piece, Role

MAIN_EFFECT = "e0"  # until the effects of the whole draft are numbered
CHOSEN = "chosen"  # until the selection around the code is known
IS_STILL_THERE = ("c:IsFaceup()", "c:IsRelateToEffect(e)")
TO_TOP = -1  # as an exit: the next clause stands outside every test
_BARE_FILTER = re.compile(r"Card\.(Is(?:Faceup|AbleTo\w+))\b")
_FILTER_FUNCTION = re.compile(r"function cm\.\w+\(c\b.*\s+return (?!.* or )")
_NO_LONGER_NEEDED = re.compile(
    r"\n\t(if RD\.IsMaximumMode.*\s+)?Duel\.Hint\(HINT_OPSELECTED,1-tp,e:GetDescription\(\)\)(?(1)\s+end)|\btrue and "
)
_ALWAYS_LEGAL = re.compile(r"function (cm\.\w+)\(.*\)\s+if chk==0 then return true end\s+end")
_PASSES_ALL = re.compile(r"function (cm\.\w+)\(c\b[\w,]*\)\s+return true\s+end")
Edit = tuple[int, int, str]


class Line(Struct, frozen=True):
    role: Role
    text: str
    form: Form = "plain"
    depth: int = 0


class Fragment(Struct):
    cards: list[int]  # whose code it is
    lines: list[Line]
    exit: int = TO_TOP  # the depth at which the next clause's code goes, counted from this one's
    categories: list[str] = []
    properties: list[str] = []
    label: str = ""  # the comment above the effect that it starts
    prompts: dict[int, str] = {}  # by the slots that its lines name
    name: str = ""  # the prompt that names the effect that it starts
    option: int = 0  # as for its clauses


def code_of(lines: Iterable[Line]) -> str:
    return "\n".join(line.text for line in lines)


def split_steps(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines of the resolution, and all the others."""
    return [line for line in lines if line.role == "step"], [line for line in lines if line.role != "step"]


def substituted(lines: list[Line], pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> list[Line]:
    return [replace(line, text=pattern.sub(new, line.text)) for line in lines]


def past(exit_depth: int, levels: int) -> int:
    """A fragment's exit, once its code stands inside that many more tests."""
    return TO_TOP if exit_depth == TO_TOP else exit_depth + levels


def pieces_for(script: Dissection, run: set[int], only_steps: bool) -> list[Piece] | None:
    """None if their code cannot be separated from that of the other clauses."""
    own = [piece for piece in script.pieces if piece.owners & run and piece.form != "shorthand"]
    own = [piece for piece in own if piece.role == "step" or not only_steps]
    if set().union(*(piece.owners for piece in own if piece.role != "collector")) != run:
        return None
    used = {variable for piece in own for variable in (*piece.uses, *piece.declares)}
    return [
        piece
        for piece in script.pieces
        if piece in own
        or (piece.form == "shorthand" and used.intersection(piece.declares))
        or (piece.role == "collector" and used & piece.uses - {script.card})
    ]


def exit_of(script: Dissection, pieces: list[Piece], is_apart: bool) -> int | None:
    """Where the script goes on after these pieces. None if they are scattered, or it goes on half-way up."""
    steps = [piece for piece in script.pieces if piece.role == "step" and piece.form != "shorthand"]
    places = [place for place, piece in enumerate(steps) if piece in pieces]
    if not places:
        return 0
    base, after = steps[places[0]].depth, steps[places[-1] + 1 :]
    if len(places) != places[-1] - places[0] + 1 or any(steps[place].depth < base for place in places):
        return None
    if not after or (after[0].depth == 0 and (is_apart or base > 0)):
        return TO_TOP
    return after[0].depth - base if after[0].depth >= base else None


def definitions_for(script: Dissection, pieces: list[Piece]) -> list[Piece]:
    needed = {name for piece in pieces if piece.role != "definition" for name in script.reached(script.text(piece))}
    return [Piece("definition", node.start, node.end) for name, node in script.definitions.items() if name in needed]


def lines_of(script: Dissection, pieces: list[Piece], edits: list[Edit]) -> list[Line]:
    first = next((piece for piece in pieces if piece.role == "step" and piece.form != "shorthand"), None)
    lines = []
    for piece in pieces:
        text = _edited(script.chunk.text, piece, edits)
        if script.effect and piece.role in ("constructor", "frame", "setter"):
            text = re.sub(rf"\b{script.effect.name}\b", MAIN_EFFECT, text)
        depth = 0
        if first and piece.role == "step" and piece.start >= first.start:
            depth = max(piece.depth - first.depth, 0)
        lines.append(Line(piece.role, text, piece.form, depth))
    return lines


def tidied(lines: list[Line]) -> list[Line]:
    """Without what only one effect among several needs, and without a filter that has no test left."""
    for empty in [found for line in lines if (found := _PASSES_ALL.fullmatch(line.text))]:
        name = re.compile(rf"{re.escape(empty[1])}\b")
        lines = substituted([line for line in lines if line.text != empty[0]], name, "aux.TRUE")
    lines = substituted(lines, _NO_LONGER_NEEDED, "")
    idle = [f"{found[1]})" for line in lines if (found := _ALWAYS_LEGAL.fullmatch(line.text))]
    return [line for line in lines if not _ALWAYS_LEGAL.fullmatch(line.text) and not line.text.endswith(tuple(idle))]


def with_filter_tests(lines: list[Line], tests: str, replaces_face_up: bool) -> list[Line]:
    """With more tests in the one filter that the code has, which may be just a test of the engine's."""
    bare = {name for line in lines for name in _BARE_FILTER.findall(line.text)}
    if len(bare) == 1:
        kept = [f"c:{name}()" for name in bare if name != "IsFaceup" or not replaces_face_up]
        body = " and ".join([*kept, tests] if bare == {"IsFaceup"} else [tests, *kept])
        lines = substituted(lines, _BARE_FILTER, "cm.filter0")
        return [Line("definition", f"function cm.filter0(c)\n\treturn {body}\nend"), *lines]
    functions = [line for line in lines if _FILTER_FUNCTION.match(line.text)]
    if bare or len(functions) != 1 or replaces_face_up:
        raise UnwritableError
    stricter = replace(functions[0], text=functions[0].text.replace("return ", f"return {tests} and ", 1))
    return [stricter if line is functions[0] else line for line in lines]


def _edited(source: str, piece: Piece, edits: list[Edit]) -> str:
    """Its text, without the indentation of the place where it stood."""
    text, line_start = source[piece.start : piece.end], source.rfind("\n", 0, piece.start) + 1
    for start, end, new in sorted(edits, reverse=True):
        if piece.start <= start and end <= piece.end:
            text = text[: start - piece.start] + new + text[end - piece.start :]
    margin = source[line_start : piece.start]
    return text.replace("\n" + margin[: len(margin) - len(margin.lstrip())], "\n")


def together(parts: list[Fragment], lines: list[Line], exit_depth: int = 0) -> Fragment:
    """Named and labelled as the first part is."""
    return replace(
        parts[0],
        cards=[card for part in parts for card in part.cards],
        lines=lines,
        exit=exit_depth,
        prompts={slot: text for part in parts for slot, text in part.prompts.items()},
        categories=[flag for part in parts for flag in part.categories],
    )


def followed_by(first: Fragment, second: Fragment) -> Fragment:
    depth = max(first.exit, 0)
    lines = [*first.lines, *deeper(second.lines, depth)]
    return together([first, second], lines, past(second.exit, depth))


def deeper(lines: list[Line], depth: int) -> list[Line]:
    return [replace(line, depth=line.depth + depth) if line.role == "step" else line for line in lines]
