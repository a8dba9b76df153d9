import { manifest, siteRoot } from "../manifest";
import { early, launch } from "./launch";
import type { FromWorker, ToWorker } from "./protocol";

/** The page's end of one worker. It starts Python at once, and is silent once terminated. */
export class PythonWorker {
  ready = false;
  failed = false;
  onMessage?: (message: FromWorker) => void;
  private readonly packages = new Set<string>();
  private isLarge = false;
  private onBegun = () => {};
  /** Resolves when Python is ready, or has failed. */
  readonly begun = new Promise<void>((resolve) => {
    this.onBegun = resolve;
  });
  private readonly worker: Worker;

  constructor() {
    const { worker, missed } =
      early.coursekitWorker ?? launch({ root: siteRoot.href, ...manifest.python });
    early.coursekitWorker = undefined;
    this.worker = worker;
    worker.onmessage = worker.onerror = (event: Event) => this.receive(event);
    queueMicrotask(() => {
      for (const event of missed) this.receive(event);
    });
  }

  send(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  /** Whether Python holds much memory that code with these imports has no use for. */
  isBurdened(imports: string[]): boolean {
    const { isLarge, packages } = this;
    return isLarge || (packages.size > 0 && !imports.some((name) => packages.has(name)));
  }

  terminate(): void {
    this.onMessage = undefined;
    this.worker.terminate();
  }

  private receive(event: Event): void {
    event.preventDefault();
    const detail = (event as ErrorEvent).message;
    const message: FromWorker =
      event instanceof MessageEvent
        ? event.data
        : { type: "fault", fault: this.ready ? "crash" : "load", detail };
    this.ready ||= message.type === "ready";
    this.failed ||= message.type === "fault";
    if (this.ready || this.failed) this.onBegun();
    if (message.type === "holds") this.packages.add(message.module);
    else if (message.type === "grown") this.isLarge = true;
    else this.onMessage?.(message);
  }
}
