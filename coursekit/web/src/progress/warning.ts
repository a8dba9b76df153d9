// Says so when the browser will not store the learner's work.
import { button, element } from "../dom";
import { store } from "./store";
import { exportProgress } from "./transfer";

const TEXT =
  "Your latest work is not saved: this browser's storage is full or blocked. " +
  "It is safe while this tab stays open. Export it before you close or reload the tab.";

export function warnWhenUnsaved(article: Element, left: AbortSignal): void {
  const warning = element("div", "ck-notice ck-banner", element("p", "", TEXT));
  warning.append(button("Export my work", exportProgress));
  warning.setAttribute("role", "alert");
  store.watch(left, () => {
    if (!store.hasUnsaved) warning.remove();
    else if (!warning.isConnected) article.append(warning);
  });
  addEventListener("beforeunload", (event) => store.hasUnsaved && event.preventDefault(), {
    signal: left,
  });
}
