// Brings a page's inert markup to life, once, and takes the previous page's down.

import { all, pageArticle } from "./dom";
import { showLiveBanner } from "./live/banner";
import { live } from "./live/connection";
import { mountLiveForm } from "./live/form";
import { pageAt } from "./manifest";
import { prefetchFirstRun, prefetchOnHover } from "./prefetch";
import { adoptLeftovers, showLeftovers } from "./progress/leftovers";
import { markNavigation } from "./progress/navigation";
import { mountPanel } from "./progress/panel";
import { offerToContinue } from "./progress/resume";
import { sheetFiles } from "./progress/sheets";
import { store } from "./progress/store";
import { warnWhenUnsaved } from "./progress/warning";
import { python } from "./python/client";
import { surroundings } from "./python/surroundings";
import { makeAccessible, release } from "./theme";
import { mountCells } from "./widgets/cells";
import { mountExercise } from "./widgets/exercise";
import { mountExplorer } from "./widgets/explorer";
import { mountQuiz } from "./widgets/quiz";
import { mountSheet } from "./widgets/sheet";
import { mountTool } from "./widgets/tool";
import { sourceOf } from "./widgets/workspace";

const buildName = () => document.querySelector('[name="coursekit-build"]')?.getAttribute("content");
const firstBuild = buildName();
let mounted: { article: Element; leave: AbortController } | undefined;

surroundings.readSheets = sheetFiles;
prefetchOnHover();

export function mountPage(): void {
  const article = pageArticle();
  if (!article || article === mounted?.article) return;
  if (buildName() !== firstBuild && !store.hasUnsaved && !live.hasUnsaved) {
    // The site was published again, and this page does not match the script that is running.
    location.reload();
    return;
  }
  mounted?.leave.abort();
  if (mounted) release(mounted.article);
  mounted = { article, leave: new AbortController() };
  const context = { page: pageAt(location.href)?.url ?? "", left: mounted.leave.signal };

  python.enterPage(all(article, "[data-imports]"));
  surroundings.enterLesson(all(article, "[data-setup]").map(sourceOf));
  const cells = all(article, "[data-cell]");
  prefetchFirstRun(article);
  adoptLeftovers(context.page, new Map(cells.map((c) => [c.dataset.cell ?? "", sourceOf(c)])));
  mountCells(cells, context);
  for (const exercise of all(article, "[data-exercise]")) mountExercise(exercise, context);
  for (const quiz of all(article, "[data-quiz]")) mountQuiz(quiz, context);
  for (const explorer of all(article, "[data-explorer]")) mountExplorer(explorer);
  for (const sheet of all(article, "[data-sheet]")) mountSheet(sheet, context);
  for (const tool of all(article, "[data-tool]")) mountTool(tool, context.left);
  for (const form of all(article, "[data-live]")) mountLiveForm(form, context.left);
  showLiveBanner(article, context.left);
  for (const link of all<HTMLAnchorElement>(article, "a.ck-continue"))
    offerToContinue(link, context.left);
  const panels = all(article, "[data-progress]");
  for (const panel of panels) mountPanel(panel, context.left);
  showLeftovers(article, panels.length ? undefined : context.page, context.left);
  markNavigation(context.left);
  warnWhenUnsaved(article, context.left);
  makeAccessible(article);
}
