"""The protocol: which project each document belongs to, when it is analysed, and which function answers what."""

import asyncio
import gc
import re
import time
from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from lsprotocol import types as lsp
from pygls.capabilities import get_capability
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol
from pygls.uris import to_fs_path

from explorer.draft.request import TYPES
from explorer.lsp import actions, completion, diagnostics, drafts, navigation
from explorer.lsp.document import Document
from explorer.lsp.hints import inlay_hints
from explorer.lsp.hover import hover
from explorer.lsp.options import Options
from explorer.lsp.positions import Lines, with_plain_line_ends
from explorer.lsp.project import Project
from explorer.lsp.signatures import signature_help
from explorer.lsp.symbols import symbols
from explorer.lsp.update_thread import UpdateThread
from explorer.model.errors import ExplorerError
from explorer.workspace import project_around

Answer = TypeVar("Answer")

_CARD_LIKE = re.compile(r"initial_effect|GetID\(")
_CARD_NAME = re.compile(r"c\d+\.lua", re.IGNORECASE)
_QUICK_SECONDS = 0.05  # a document that takes longer than this is checked only once typing pauses
_PAUSE_SECONDS = 0.15
_OBJECTS_PER_COLLECTION = 5000  # a command's rare collections would hold 40 MB of old analyses, and stall a keystroke


class OpenFile:
    def __init__(self, uri: str, project: Project) -> None:
        self.uri, self.project = uri, project
        self.path = to_fs_path(uri) or "untitled.lua"
        self.document: Document | None = None  # of the present text, once it has been asked for
        self.has_byte_order_mark = False
        self.seconds = 0.0  # that its last analysis took
        self.waiting: asyncio.TimerHandle | None = None

    def look_at_disk(self) -> None:
        with suppress(OSError), open(self.path, "rb") as file:
            self.has_byte_order_mark, self.document = file.read(len(BOM_UTF8)) == BOM_UTF8, None


class Protocol(LanguageServerProtocol):
    def _handle_notification(self, method_name: str, params: Any) -> None:
        """pygls keeps a finished future for every edit, which adds up to 2 MB for each thousand keys."""
        super()._handle_notification(method_name, params)
        self._request_futures = {key: future for key, future in self._request_futures.items() if not future.done()}


class Server(LanguageServer):
    def __init__(self, db: Path | None) -> None:
        # Scripts are small, and pygls would count form feeds and U+2028 as line ends when it applies a partial change.
        super().__init__("rush-explorer", "", lsp.TextDocumentSyncKind.Full, protocol_cls=Protocol)
        self.options = Options()
        self.files: dict[str, OpenFile] = {}
        self.completing: str | None = None  # the document of the last completion
        self._db = db
        self._projects: dict[Path, Project] = {}
        self._said: set[str] = set()
        self._has_analysed = False
        self.update_thread = UpdateThread(self.open_projects, self._from_update_thread)

    def open_projects(self) -> set[Project]:
        return {file.project for file in list(self.files.values())}

    def start_following(self) -> None:
        self._loop = asyncio.get_running_loop()
        self.update_thread.start()

    def say(self, message: str, kind: lsp.MessageType = lsp.MessageType.Warning) -> None:
        self.window_show_message(lsp.ShowMessageParams(kind, message))

    def editor_has(self, capability: str) -> bool:
        return bool(get_capability(self.client_capabilities, capability, False))

    def project_of(self, uri: str) -> Project:
        """The one around the file. For a file elsewhere, such as a shared library, that of the editor's folder."""
        tops = [*self.workspace.folders, self.workspace.root_uri or ""]
        folders = [Path(path) for path in map(to_fs_path, tops) if path]
        beside = [Path(path).parent] if (path := to_fs_path(uri)) else []
        root = next(filter(None, map(project_around, (*beside, *folders))), None)
        with_index = (project.root for project in self._projects.values() if project.knowledge and not folders)
        root = root or next(with_index, None) or [*folders, *beside, Path.home()][0]
        if root not in self._projects:
            self._projects[root] = Project(root, self._db)
            self._projects[root].load()
        return self._projects[root]

    def document(self, uri: str) -> Document | None:
        file = self.files.get(uri)
        knowledge = file.project.knowledge if file else None
        if file is None or knowledge is None:
            return None
        if file.document is None or file.document.knowledge is not knowledge:
            started, text = time.thread_time(), self.workspace.get_text_document(uri).source
            is_first, self._has_analysed = not self._has_analysed, True
            file.document = Document(
                uri, file.path, text, knowledge, self.options, self.units, file.has_byte_order_mark
            )
            if is_first:  # it has loaded what stays to the end, which need not be searched for garbage again and again
                gc.freeze()
                gc.set_threshold(_OBJECTS_PER_COLLECTION)
            file.seconds = 0 if is_first else time.thread_time() - started
        return file.document

    @property
    def units(self) -> str:
        return lsp.PositionEncodingKind(self.workspace.position_encoding or "utf-16").value

    def changed(self, file: OpenFile) -> None:
        file.document = None
        if file.waiting:
            file.waiting.cancel()
        if file.seconds < _QUICK_SECONDS:
            self.publish(file)
        else:
            file.waiting = self._loop.call_later(_PAUSE_SECONDS, self.publish, file)

    def publish(self, file: OpenFile) -> None:
        if self.files.get(file.uri) is not file:
            return
        stored, found = self.workspace.get_text_document(file.uri), []
        try:
            if document := self.document(file.uri):
                found = diagnostics.diagnostics(document, file.project.settings)
            elif _CARD_NAME.fullmatch(Path(file.path).name) or _CARD_LIKE.search(stored.source):
                lines = Lines(with_plain_line_ends(stored.source), self.units)
                found = diagnostics.without_an_index(file.uri, lines, file.project.advice)
        finally:  # whatever went wrong, what was said of an earlier text must go
            self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(file.uri, found, stored.version))

    def tell_problems(self) -> None:
        """Each once, for as long as it lasts."""
        problems = {problem for file in self.files.values() for problem in file.project.problems}
        for problem in sorted(problems - self._said):
            self.say(problem)
        self._said = problems

    def _from_update_thread(self, project: Project | None) -> None:
        with suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(self._catch_up, project)

    def _catch_up(self, changed: Project | None) -> None:
        stale = []
        for file in self.files.values():
            before, file.project = file.project, self.project_of(file.uri)
            stale += [file] if file.project is changed or file.project is not before else []
        for file in stale:
            self.publish(file)
        self.tell_problems()
        if stale and self.editor_has("workspace.inlay_hint.refresh_support"):
            self.workspace_inlay_hint_refresh(None)


def make_server(db: Path | None = None) -> Server:
    server = Server(db)
    _serve_documents(server)
    _serve_features(server)
    _serve_drafts(server)
    return server


def _serve_documents(server: Server) -> None:
    @server.feature(lsp.INITIALIZE)
    def initialize(params: lsp.InitializeParams) -> None:
        server.start_following()
        try:
            server.options = Options.of(params.initialization_options, params.locale)
        except ExplorerError as error:
            server.say(str(error))

    @server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: lsp.DidOpenTextDocumentParams) -> None:
        uri = params.text_document.uri
        followed = server.open_projects()
        file = server.files[uri] = OpenFile(uri, server.project_of(uri))
        file.look_at_disk()
        server.publish(file)
        server.tell_problems()
        if file.project not in followed:
            server.update_thread.wake()

    @server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: lsp.DidChangeTextDocumentParams) -> None:
        if file := server.files.get(params.text_document.uri):
            server.changed(file)

    @server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
    def saved(params: lsp.DidSaveTextDocumentParams) -> None:
        if file := server.files.get(params.text_document.uri):
            file.look_at_disk()
            server.publish(file)
        server.update_thread.wake()

    @server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: lsp.DidCloseTextDocumentParams) -> None:
        server.files.pop(params.text_document.uri, None)
        server.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(params.text_document.uri, []))


def _serve_features(server: Server) -> None:
    def serve(method: str, answer: Callable[[Document, Any], Answer], options: object = None) -> None:
        def handle(params: Any) -> Answer | None:
            with suppress(ExplorerError):  # the index has just gone, which the next round of following reports
                document = server.document(params.text_document.uri)
                return answer(document, params) if document and document.is_readable else None
            return None

        server.feature(method, options)(handle)

    def complete(document: Document, params: lsp.CompletionParams) -> lsp.CompletionList:
        server.completing = document.uri
        trigger = getattr(params.context, "trigger_character", None)
        takes_snippets = server.editor_has("text_document.completion.completion_item.snippet_support")
        return completion.complete(document, params.position, trigger, takes_snippets=takes_snippets)

    def references(document: Document, params: lsp.ReferenceParams) -> list[lsp.Location]:
        others = (other for other in map(server.document, server.files) if other)
        same_project = (other for other in others if other.knowledge is document.knowledge)
        return navigation.references(document, params.position, params.context.include_declaration, same_project)

    serve(lsp.TEXT_DOCUMENT_COMPLETION, complete, lsp.CompletionOptions(completion.TRIGGERS, resolve_provider=True))
    serve(lsp.TEXT_DOCUMENT_HOVER, lambda document, params: hover(document, params.position))
    serve(
        lsp.TEXT_DOCUMENT_SIGNATURE_HELP,
        lambda document, params: signature_help(document, params.position),
        lsp.SignatureHelpOptions(["(", ","], [")"]),
    )
    serve(lsp.TEXT_DOCUMENT_INLAY_HINT, lambda document, params: inlay_hints(document, params.range))
    serve(lsp.TEXT_DOCUMENT_DEFINITION, lambda document, params: navigation.definition(document, params.position))
    serve(lsp.TEXT_DOCUMENT_REFERENCES, references)
    serve(lsp.TEXT_DOCUMENT_DOCUMENT_LINK, lambda document, _: navigation.links(document))
    serve(lsp.TEXT_DOCUMENT_CODE_LENS, lambda document, _: drafts.lenses(document))
    serve(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL, lambda document, _: symbols(document))

    @server.feature(lsp.COMPLETION_ITEM_RESOLVE)
    def resolve(item: lsp.CompletionItem) -> lsp.CompletionItem:
        with suppress(ExplorerError):
            if (document := server.document(server.completing or "")) and document.is_readable:
                return completion.resolve(document, item)
        return item

    @server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions(actions.KINDS))
    def code_actions(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
        only = [getattr(kind, "value", kind) for kind in params.context.only or ()]
        with suppress(ExplorerError):
            if document := server.document(params.text_document.uri):
                return actions.actions(document, params.range, server.files[document.uri].project.settings, only)
        return []


def _serve_drafts(server: Server) -> None:
    def empty_script(uri: str) -> Document:
        if (document := server.document(uri)) is None:
            raise ExplorerError(file.project.advice if (file := server.files.get(uri)) else "The script is not open.")
        if document.text.strip():
            raise ExplorerError("A draft goes only into an empty script, and this one has text.")
        return document

    @server.command(drafts.COMMAND)
    async def insert(server: Server, *arguments: object) -> dict[str, list[str]] | None:
        """A card without a row needs its text. The editor then gets the types to choose from, and asks again."""
        try:
            request = drafts.request_of(arguments)
            document = empty_script(request.uri)
            if request.text is None and not document.card(drafts.passcode_of(document)):
                return {"types": list(TYPES)}
            project = server.files[request.uri].project
            draft = await asyncio.to_thread(drafts.make, project, drafts.passcode_of(document), request)
            document = empty_script(request.uri)  # typing may have begun meanwhile
        except ExplorerError as error:
            server.say(str(error))
            return None
        version = server.workspace.get_text_document(request.uri).version
        target = lsp.OptionalVersionedTextDocumentIdentifier(request.uri, version)
        whole = document.edit(document.lines.range((1, 1), document.lines.end), draft.script)
        edit = lsp.WorkspaceEdit(document_changes=[lsp.TextDocumentEdit(target, [whole])])
        if (await server.workspace_apply_edit_async(lsp.ApplyWorkspaceEditParams(edit, "Insert a draft"))).applied:
            server.say(drafts.what_is_left(document, draft), lsp.MessageType.Info)
        return None
