// Adds the course library's names to the completions that Python's language support gives.
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  completionKeymap,
  ifNotIn,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { pythonLanguage } from "@codemirror/lang-python";
import { Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import { loadJson, manifest } from "../manifest";

/** `module` is empty for an attribute of one of the library's classes. */
type LibraryName = Completion & { module: string };

async function libraryNames(context: CompletionContext): Promise<CompletionResult | null> {
  const word = context.matchBefore(/\w*/);
  if (!word || /^\d/.test(word.text)) return null;
  const before = context.state.sliceDoc(context.state.doc.lineAt(word.from).from, word.from);
  const owner = /([A-Za-z_]\w*|[)\]])\.$/.exec(before)?.[1];
  const importing = /^\s*from\s+(\w+)\s+import\s+(?:.*[,(]\s*)?$/.exec(before)?.[1];
  if (!word.text && !owner && !context.explicit) return null;

  const names = await loadJson<LibraryName[]>(manifest.completions).catch(() => []);
  const inModule = (module?: string) => names.filter((name) => name.module === module);
  let options: Completion[];
  if (owner) options = inModule(owner).length ? inModule(owner) : word.text ? inModule("") : [];
  else if (importing) options = inModule(importing).map((name) => ({ ...name, boost: 50 }));
  else {
    const packages = new Set(names.map((name) => name.module).filter(Boolean));
    options = [
      ...names.filter((name) => name.module),
      ...[...packages].map((label) => ({ label, type: "namespace" })),
    ];
  }
  return { from: word.from, options, validFor: /^\w+$/ };
}

/** After a word that is already whole, Enter means a new line. */
function acceptIfNew(view: EditorView): boolean {
  const { state } = view;
  const word = state.wordAt(state.selection.main.head);
  const typed = word && state.sliceDoc(word.from, word.to);
  return selectedCompletion(state)?.label !== typed && acceptCompletion(view);
}

export const completion = [
  autocompletion({ icons: false, filterStrict: true, defaultKeymap: false }),
  Prec.highest(
    keymap.of(
      completionKeymap.map((key) => (key.key === "Enter" ? { ...key, run: acceptIfNew } : key)),
    ),
  ),
  pythonLanguage.data.of({
    autocomplete: ifNotIn(["String", "FormatString", "Comment"], libraryNames),
  }),
];
