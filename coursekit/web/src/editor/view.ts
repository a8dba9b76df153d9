// CodeMirror, set up for the course's Python.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { element } from "../dom";
import { completion } from "./completion";
import { errorLine, setErrorLine } from "./error-line";

const INDENT = "    ";
const ESCAPE_THEN_TAB_MS = 5000;
const notTyped = Annotation.define<true>();

// Material's own code colours, so that the editor follows light and dark.
const colour = (name: string) => `var(--md-code-hl-${name}-color)`;
const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: colour("keyword") },
  { tag: tags.string, color: colour("string") },
  { tag: tags.escape, color: colour("special") },
  { tag: tags.number, color: colour("number") },
  { tag: tags.comment, color: colour("comment") },
  { tag: [tags.operator, tags.punctuation], color: colour("operator") },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    color: colour("function"),
  },
]);

export interface EditorOptions {
  label: string;
  text: string;
  onEdit(): void;
  onRun(): void;
  onCheck?(): void;
}

export class View {
  private readonly view: EditorView;

  constructor(host: HTMLElement, { label, text, onEdit, onRun, onCheck }: EditorOptions) {
    const command = (action: () => void) => () => {
      action();
      return true;
    };
    const checkKeys = onCheck ? " · with Shift, checks" : "";
    const keys = element("p", "ck-keys", `Ctrl/⌘+Enter runs${checkKeys} · Esc, then Tab leaves`);
    this.view = new EditorView({
      doc: text,
      extensions: [
        keymap.of([
          ...["Mod-Enter", "Ctrl-Enter"].map((key) => ({
            key,
            run: command(onRun),
            shift: command(onCheck ?? onRun),
          })),
          {
            key: "Tab",
            run: (view) => acceptCompletion(view) || indentMore(view),
            shift: indentLess,
          },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        // Also when the same Esc closes a completion list or drops a selection.
        EditorView.domEventObservers({
          keydown(event, view) {
            if (event.key === "Escape") view.setTabFocusMode(ESCAPE_THEN_TAB_MS);
          },
        }),
        EditorView.updateListener.of(({ docChanged, geometryChanged, transactions }) => {
          if (geometryChanged) host.toggleAttribute("data-measured", true);
          if (docChanged && !transactions.some((change) => change.annotation(notTyped))) onEdit();
        }),
        EditorView.contentAttributes.of({
          "aria-label": label,
          "aria-description": keys.textContent,
          tabindex: "0",
        }),
        EditorState.tabSize.of(INDENT.length),
        indentUnit.of(INDENT),
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets()],
        [python(), syntaxHighlighting(highlighting), completion, errorLine],
      ],
    });
    host.replaceChildren(this.view.dom, keys);
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(insert: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: notTyped.of(true) });
  }

  markError(line: number | null): void {
    setErrorLine(this.view, line);
  }

  focus(at?: { x: number; y: number }): void {
    if (at) this.view.dispatch({ selection: { anchor: this.view.posAtCoords(at, false) } });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}
