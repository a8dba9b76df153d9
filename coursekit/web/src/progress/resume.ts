// Points a "start here" link at the place where the learner left off.
import { kindOf, manifest, siteRoot } from "../manifest";
import { store } from "./store";

export function offerToContinue(link: HTMLAnchorElement, left: AbortSignal): void {
  const start = { href: link.href, textContent: link.textContent };
  store.watch(left, () => Object.assign(link, nextStop() ?? start));
}

function nextStop(): { href: string; textContent: string } | undefined {
  const lessons = manifest.pages.filter((page) => page.goals.length);
  const [latest] = [...store.all().values()]
    .filter((record) => lessons.some((page) => page.url === record.page))
    .sort((a, b) => b.savedAt - a.savedAt);
  if (!latest) return undefined;
  const at = lessons.findIndex((page) => page.url === latest.page);
  for (const page of [...lessons.slice(at), ...lessons.slice(0, at)]) {
    const goal = page.goals.find((id) => !store.get(id)?.passed);
    if (!goal) continue;
    const anchor = goal === page.goals[0] ? "" : `#${kindOf(goal)}-${goal}`;
    return {
      href: new URL(page.url + anchor, siteRoot).href,
      textContent: `Continue with ${page.title}`,
    };
  }
  return undefined;
}
