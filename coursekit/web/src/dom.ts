export function all<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T[] {
  return [...root.querySelectorAll<T>(selector)];
}

export function one<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/** Search results are articles too, and come first. */
export const pageArticle = () => document.querySelector<HTMLElement>(".md-content article");

/** Strings among the children become text, never markup. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const created = document.createElement(tag);
  if (className) created.className = className;
  created.append(...children);
  return created;
}

export function button(label: string, action: () => void): HTMLButtonElement {
  const created = element("button", "ck-button", label);
  created.type = "button";
  created.addEventListener("click", () => {
    // The action may remove this button, and focus must not fall out of the widget with it.
    const box = created.closest<HTMLElement>("[tabindex]");
    action();
    if (document.activeElement === document.body) box?.focus({ preventScroll: true });
  });
  return created;
}

export function notice(text: string, ...after: HTMLElement[]): HTMLElement {
  return element("div", "ck-notice", element("p", "", text), ...after);
}

/** A notice about the whole page, which stays in view. */
export function banner(text: string, action: HTMLButtonElement): HTMLElement {
  const created = notice(text, action);
  created.classList.add("ck-banner");
  created.setAttribute("role", "alert");
  return created;
}

/** For when one of the page's scripts did not arrive. */
export function offerReload(): undefined {
  const text = "The editors and quizzes could not be loaded. Your saved work is safe.";
  const reload = button("Reload", () => location.reload());
  if (!document.querySelector(".ck-banner")) pageArticle()?.append(banner(text, reload));
}

/** Act when the pointer, and when the focus, first comes to a widget. */
export function onApproach(root: HTMLElement, action: () => void): void {
  for (const type of ["pointerenter", "focusin"])
    root.addEventListener(type, action, { once: true });
}

/** Wire one of the buttons that the build wrote, if the widget has it. */
export function onAction(root: ParentNode, name: string, action: () => void): void {
  const found = root.querySelector<HTMLButtonElement>(`[data-action="${name}"]`);
  if (!found) return;
  found.disabled = false;
  found.addEventListener("click", () => {
    if (found.getAttribute("aria-disabled") !== "true") action();
  });
}

/** Unlike `disabled`, this lets a button keep the keyboard focus. */
export function setAvailable(root: ParentNode, name: string, available: boolean): void {
  root.querySelector(`[data-action="${name}"]`)?.setAttribute("aria-disabled", `${!available}`);
}

export function saveFile(name: string, text: string): void {
  const link = element("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Make some buttons one stop for Tab. The arrow keys, Home and End move among them. */
export function asOneTabStop(buttons: HTMLElement[]): void {
  for (const [index, stop] of buttons.entries()) {
    stop.tabIndex = index ? -1 : 0;
    stop.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === stop ? 0 : -1;
    });
    stop.addEventListener("keydown", (event) => {
      const [before, after] = [buttons[index - 1], buttons[index + 1]];
      const targets: Record<string, HTMLElement | undefined> = {
        ArrowLeft: before,
        ArrowUp: before,
        ArrowRight: after,
        ArrowDown: after,
        Home: buttons[0],
        End: buttons.at(-1),
      };
      if (event.key in targets) event.preventDefault();
      targets[event.key]?.focus();
    });
  }
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
