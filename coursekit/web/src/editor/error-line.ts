// Marks the line that raised, until the code changes.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const replaceMark = StateEffect.define<DecorationSet>();
const mark = Decoration.line({ class: "ck-error-line" });

export const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(replaceMark))?.value ??
    (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export function setErrorLine(view: EditorView, line: number | null): void {
  const { doc } = view.state;
  if (!line) {
    view.dispatch({ effects: replaceMark.of(Decoration.none) });
    return;
  }
  const { from } = doc.line(Math.min(line, doc.lines));
  view.dispatch({ effects: replaceMark.of(Decoration.set(mark.range(from))) });
  // Scrolls the editor alone: the page must stay where the learner left it.
  const { scrollDOM } = view;
  const top = view.lineBlockAt(from).top - scrollDOM.scrollTop;
  if (top < 0 || top > scrollDOM.clientHeight - 2 * view.defaultLineHeight) {
    scrollDOM.scrollTop += top - scrollDOM.clientHeight / 2;
  }
}
