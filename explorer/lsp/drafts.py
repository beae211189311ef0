"""A draft for an empty script. The `draft` command makes it, in a process of its own, so that typing never waits."""

import msgspec
from lsprotocol import types as lsp

from explorer.lsp.document import Document
from explorer.lsp.markdown import shortened
from explorer.lsp.project import Project
from explorer.model.errors import ExplorerError
from explorer.model.loading import needs_script
from explorer.model.plurals import counted

COMMAND = "rush-explorer.draft"

_LONGEST_NAME = 40


class Request(msgspec.Struct, forbid_unknown_fields=True):
    uri: str
    text: str | None = None  # for a card without a row
    type: str | None = None


class Prompt(msgspec.Struct):
    slot: int
    text: str


class Draft(msgspec.Struct):
    script: str
    cards: list[int]
    prompts: list[Prompt]
    todo: list[object]


def request_of(arguments: object) -> Request:
    try:
        return msgspec.convert(arguments, tuple[Request])[0]
    except msgspec.ValidationError as error:
        raise ExplorerError(f"{COMMAND} takes one object with `uri`, and maybe `text` and `type`: {error}.") from error


def offer(document: Document) -> lsp.Command | None:
    """For an empty script whose card has a row."""
    if document.text.strip() or not (passcode := passcode_of(document)) or not (card := document.card(passcode)):
        return None
    if not needs_script(document.linked.library.data.cards[passcode].type):
        return None
    title = f"Insert a draft of {shortened(card.name, _LONGEST_NAME)}"
    return lsp.Command(title, COMMAND, arguments=[{"uri": document.uri}])


def lenses(document: Document) -> list[lsp.CodeLens]:
    command = offer(document)
    return [lsp.CodeLens(document.lines.range((1, 1), (1, 1)), command)] if command else []


def passcode_of(document: Document) -> int | None:
    return document.linked.card_id if document.is_readable else None


def make(project: Project, passcode: int | None, request: Request) -> Draft:
    subject = [str(passcode)] if request.text is None else ["--text", "-"]
    subject += [f"--type={request.type}"] if request.text is not None and request.type else []
    named = [] if project.is_own else [f"--db={project.db}"]
    done = project.run("explorer", "draft", *subject, *named, "--format=json", given=request.text or "")
    if done.returncode:
        raise ExplorerError(done.stderr.strip().rpartition("\n")[2].removeprefix("rush-explorer: "))
    return msgspec.json.decode(done.stdout, type=Draft)


def what_is_left(document: Document, draft: Draft) -> str:
    own = document.card(passcode_of(document))
    lacking = [prompt for prompt in draft.prompts if not (own and own.prompts.get(prompt.slot))]
    strings = ", ".join(f"str{prompt.slot + 1} “{prompt.text}”" for prompt in lacking)
    parts = [
        f"Enter these strings in the card's row: {strings}." if strings else "",
        f"The draft has {counted(len(draft.todo), 'TODO comment')}." if draft.todo else "The draft has no TODO.",
        f"It is made of code from {', '.join(f'c{card}.lua' for card in draft.cards)}." if draft.cards else "",
    ]
    return " ".join(filter(None, parts))
