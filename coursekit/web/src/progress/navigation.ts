// Shows beside each lesson in the navigation, and in a course map, how much of it is done.
import { all, element } from "../dom";
import { type CoursePage, pageAt } from "../manifest";
import { store } from "./store";

export function goalsDone(page: CoursePage): number {
  return page.goals.filter((id) => store.get(id)?.passed).length;
}

export function markNavigation(left: AbortSignal): void {
  const links = all<HTMLAnchorElement>(document, ".md-nav--primary a.md-nav__link, .ck-map a");
  for (const link of links.filter((candidate) => !candidate.closest(".md-nav--secondary"))) {
    const page = pageAt(link.href);
    if (!page?.goals.length) continue;
    const total = page.goals.length;
    // On a narrow screen, the current page's entry is this label instead.
    const label = link.parentElement?.querySelector(":scope > label.md-nav__link");
    for (const entry of label ? [link, label] : [link]) {
      const mark = element("span", "ck-nav-mark");
      mark.setAttribute("role", "img");
      (entry.firstElementChild ?? entry).after(mark);
      store.watch(left, (id) => {
        if (id !== undefined && !page.goals.includes(id)) return;
        const done = goalsDone(page);
        mark.hidden = done === 0;
        mark.textContent = done === total ? "✓" : `${done}/${total}`;
        mark.dataset.complete = `${done === total}`;
        mark.setAttribute("aria-label", `${done} of ${total} done`);
      });
    }
  }
}
