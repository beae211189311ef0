// The query's editor: CodeMirror, with SQLite's words and the index's names.

import { acceptCompletion, autocompletion, closeCompletion, selectedCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { SQLDialect, SQLite, keywordCompletionSource } from "@codemirror/lang-sql";
import { HighlightStyle, bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Prec } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { Completion } from "./completion.js";

const words = (text) => text.split(/\s+/).join(" ");

// The stock dialect would colour `value`, `level` and `position`, which are columns here.
const DIALECT = SQLDialect.define({
  ...SQLite.spec,
  keywords: words(`all and as asc between by case cast collate cross desc distinct else end escape except exists explain
    from glob group having in inner intersect is join left like limit nocase not offset on or order outer over
    partition recursive select then union using values when where window with`),
  builtin: words(`abs avg coalesce count group_concat ifnull iif instr json_each json_extract length lower max min
    nullif printf replace round row_number substr sum trim typeof upper`),
  types: "",
});
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.null, tags.bool], class: "rx-keyword-token" },
  { tag: [tags.string, tags.special(tags.string)], class: "rx-string-token" },
  { tag: tags.number, class: "rx-number-token" },
  { tag: tags.special(tags.name), class: "rx-parameter-token" },
  { tag: tags.comment, class: "rx-comment-token" },
]);
const BY_THE_PAGE = Annotation.define();

/** Enter accepts a completion, but after a name that is typed in full it starts a line. */
function finishWord(view) {
  const label = selectedCompletion(view.state)?.label.toLowerCase();
  const { head } = view.state.selection.main;
  if (label === /\w*$/.exec(view.state.sliceDoc(view.state.doc.lineAt(head).from, head))[0].toLowerCase()) {
    const isInQuotes = view.state.sliceDoc(head - label.length - 1, head - label.length) === "'";
    if (!isInQuotes) closeCompletion(view);
  }
  return false;
}

export class Editor {
  /** `views` and `valuesAt` are for Completion. `onEdit` is called for the user's changes only. */
  constructor(parent, { views, valuesAt, onEdit, onRun }) {
    const completion = new Completion(views, valuesAt, keywordCompletionSource(DIALECT, true));
    const run = (view) => {
      closeCompletion(view);
      onRun();
      return true;
    };
    const keys = [
      { key: "Mod-Enter", run },
      { key: "Ctrl-Enter", run },
      { key: "Tab", run: acceptCompletion },
      { key: "Enter", run: finishWord },
    ];
    this.schema = completion.schema;
    this.view = new EditorView({
      parent,
      extensions: [
        Prec.highest(keymap.of(keys)),
        autocompletion({
          override: [(context) => completion.at(context)],
          icons: false,
          interactionDelay: 0,
          activateOnTypingDelay: 0,
        }),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        DIALECT.language,
        syntaxHighlighting(COLOURS),
        history(),
        lineNumbers(),
        bracketMatching(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "SQL query" }),
        EditorView.updateListener.of(({ transactions }) => {
          if (transactions.some((change) => change.docChanged && !change.annotation(BY_THE_PAGE))) onEdit();
        }),
      ],
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** Undo brings back what was there. */
  set text(sql) {
    if (sql === this.text) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert: sql };
    const selection = { anchor: this.view.state.toText(sql).length };
    this.view.dispatch({ changes, selection, annotations: [BY_THE_PAGE.of(true), isolateHistory.of("full")] });
  }

  insert(text) {
    this.view.dispatch(this.view.state.replaceSelection(text));
    this.view.focus();
  }

  /** Select the word at `place`, and say where it is. */
  pointAt(place) {
    const line = this.view.state.doc.lineAt(place);
    const head = place + /^[\w.]*/.exec(this.text.slice(place))[0].length;
    this.view.dispatch({ selection: { anchor: place, head }, scrollIntoView: true });
    this.view.focus();
    return `line ${line.number}, column ${place - line.from + 1}`;
  }
}
