// Mends what Material gets wrong in each page that it shows.
import { all } from "./dom";

/** Material never lets go of a past page's sidebars, and one element keeps its whole tree. */
export function release(article: Element): void {
  const frame = article.closest(".md-container");
  article.remove();
  if (frame && !frame.isConnected) for (const part of all(frame, "*")) part.remove();
}

export function makeAccessible(article: Element): void {
  // Material leaves these two without a name for screen readers.
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
  document.querySelector(".md-progress")?.setAttribute("aria-label", "Loading the page");
  // Material's wrapper scrolls a wide table, but cannot be reached from the keyboard.
  for (const wrapper of all(article, ".md-typeset__scrollwrap")) wrapper.tabIndex = 0;
  for (const box of all(article, ".ck-box, .ck-panel")) {
    // Material turns the page on n, p, comma and full stop. Keys pressed in a widget stay there.
    box.tabIndex = -1;
    box.addEventListener("keydown", (event) => event.stopPropagation());
  }
}
