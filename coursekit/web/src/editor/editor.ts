// Puts an editor in place of the built code. Python comes first, and Run need not wait for it.
import { offerReload, one } from "../dom";
import { pause } from "../fetching";
import { python } from "../python/client";
import type { EditorOptions, View } from "./view";

const IN_VIEW = { atLeast: 0, atMost: 1 };
const OUT_OF_VIEW = { atLeast: 0.4, atMost: 4 };
/** Long enough for a result to be shown first. */
const PAINT_SECONDS = 0.04;

export class Editor {
  private view?: View;
  private pressedAt?: { x: number; y: number };
  private errorLine: number | null = null;

  constructor(
    private readonly host: HTMLElement,
    private readonly options: EditorOptions,
    private readonly left: AbortSignal,
  ) {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) void this.mountAfterPython(IN_VIEW);
    });
    watcher.observe(host);
    void this.mountAfterPython(OUT_OF_VIEW);
    const once = { once: true, signal: left };
    host.addEventListener("pointerenter", () => this.mount(), once);
    host.addEventListener(
      "pointerdown",
      (event) => {
        this.pressedAt = { x: event.clientX, y: event.clientY };
      },
      once,
    );
    // Tab must not pass it by.
    addEventListener("keydown", () => this.mount(), { ...once, capture: true });
    left.addEventListener("abort", () => {
      watcher.disconnect();
      this.view?.destroy();
    });
  }

  get text(): string {
    return (this.view ?? this.options).text;
  }

  set text(text: string) {
    (this.view ?? this.options).text = text;
    this.errorLine = null;
    // What Run would run must be what is shown, even if the editor never arrives.
    if (!this.view) one(this.host, ".ck-source").textContent = text;
  }

  markError(line: number | null): void {
    this.errorLine = line;
    if (this.view) this.view.markError(line);
    else if (line) void this.mount();
  }

  private async mountAfterPython(seconds: { atLeast: number; atMost: number }): Promise<void> {
    await Promise.race([pause(seconds.atLeast).then(() => python.atRest()), pause(seconds.atMost)]);
    await pause(PAINT_SECONDS);
    await this.mount();
  }

  private async mount(): Promise<void> {
    const loaded = await import("./view").catch(offerReload);
    if (loaded && !this.view && !this.left.aborted) {
      const hadFocus = this.host.contains(document.activeElement);
      this.view = new loaded.View(this.host, this.options);
      if (this.errorLine) this.view.markError(this.errorLine);
      if (hadFocus) this.view.focus(this.pressedAt);
    }
  }
}
