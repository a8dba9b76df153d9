// An exercise's hints and solution. Neither is in the page until it is asked for.
import { element, onAction, one, setAvailable } from "../dom";
import { loadJson, manifest } from "../manifest";
import type { Workspace } from "./workspace";

interface Checks {
  source: string;
  hints: { step: number; html: string }[];
}

export function loadChecks(id: string): Promise<Checks> {
  return loadJson(manifest.exercises[id]?.checks ?? "");
}

export function mountHelp(root: HTMLElement, space: Workspace, currentStep: () => number): void {
  const { item, notices } = space;
  const loadSolution = () =>
    loadJson<{ html: string }>(manifest.exercises[item.id]?.solution ?? "");
  const hintsOfStep = async () =>
    (await loadChecks(item.id)).hints
      .map((hint, index) => ({ ...hint, index }))
      .filter((hint) => hint.step === currentStep());
  const reporting = (action: () => Promise<void>) => () => {
    notices.hide("help");
    action().catch(() =>
      notices.show(
        "help",
        "That could not be downloaded. Check your connection, or reload the page, and try again.",
      ),
    );
  };

  async function showHints(): Promise<void> {
    const hints = await hintsOfStep();
    const seen = hints.filter(({ index }) => item.record.hints?.includes(index));
    const cards = seen.map(({ html }, at) => card(`Hint ${at + 1} of ${hints.length}`, html));
    replaceIfChanged(one(root, ".ck-hints"), cards);
    setAvailable(root, "hint", seen.length < hints.length);
  }

  async function showSolution(): Promise<void> {
    const solution = item.record.solutionShown ? await loadSolution() : undefined;
    const { solutionShown, passed } = item.record;
    const title = passed ? "Our solution, to compare with yours" : "Our solution";
    const cards = solution && solutionShown ? [card(title, solution.html)] : [];
    replaceIfChanged(one(root, ".ck-solution"), cards);
    one(root, '[data-action="solution"]').setAttribute("aria-expanded", `${cards.length > 0}`);
  }

  const nextHint = async () => {
    const hints = await hintsOfStep();
    const seen = item.record.hints ?? [];
    const next = hints.find(({ index }) => !seen.includes(index));
    if (next) item.update({ hints: [...seen, next.index] });
  };
  const toggleSolution = async () => {
    await loadSolution();
    item.update({ solutionShown: !one(root, ".ck-solution").hasChildNodes() });
  };
  onAction(root, "hint", reporting(nextHint));
  onAction(root, "solution", reporting(toggleSolution));
  // A failed download is reported when the learner presses the button, not while they read.
  item.watch(() => void Promise.allSettled([showHints(), showSolution()]));
}

/** `html` is the author's, rendered by the build. */
function card(title: string, html: string): HTMLElement {
  const body = Object.assign(element("div"), { innerHTML: html });
  for (const code of body.querySelectorAll("pre")) code.tabIndex = 0;
  return element("div", "ck-card", element("p", "ck-label", title), body);
}

/** Leaves alone what is already shown, so that typing does not read the hints out again. */
function replaceIfChanged(area: HTMLElement, cards: HTMLElement[]): void {
  const same = cards.findIndex((next, at) => !area.children[at]?.isEqualNode(next));
  const keep = same < 0 ? cards.length : same;
  for (const outdated of [...area.children].slice(keep)) outdated.remove();
  area.append(...cards.slice(keep));
}
