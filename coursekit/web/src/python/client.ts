// The page's one Python: starts the worker, queues work for it, and replaces it on Stop.
import { manifest, siteRoot } from "../manifest";
import type { Fault, FromWorker, OutputKind, Reply, Request, ToWorker } from "./protocol";

export type Cause = Fault | "stop" | "timeout";

/** The run ended without Python's own answer. */
export class Interrupted extends Error {
  constructor(
    readonly why: Cause,
    detail = "",
  ) {
    super(detail);
  }
}

export interface Listener {
  progress(text: string): void;
  started(): void;
  output(kind: OutputKind, content: string): void;
}

export type Ask = (request: Request, listener: Listener, seconds?: number) => Promise<Reply>;

interface Pending {
  listener: Listener;
  seconds?: number;
  timer?: number;
  resolve(reply: Reply): void;
  reject(reason: Interrupted): void;
}

class Python {
  private worker?: Worker;
  private ready = false;
  private pending?: Pending;
  private queue: Promise<unknown> = Promise.resolve();
  private stops = new AbortController();
  private lesson = { visit: 0, setup: [] as string[] };

  warmUp(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => worker === this.worker && this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.worker) this.end(this.ready ? "crash" : "load", event.message);
    };
    worker.postMessage({ start: { root: siteRoot.href, ...manifest.python } } satisfies ToWorker);
    this.ready = false;
    this.worker = worker;
    return worker;
  }

  /** Later requests start from clean variables. Code that is still running is stopped. */
  enterLesson(setup: string[]): void {
    this.stop();
    this.lesson = { visit: this.lesson.visit + 1, setup };
  }

  /** Do some work once earlier work has ended, with Python to itself. */
  inTurn<T>(work: (ask: Ask) => Promise<T>): Promise<T> {
    const { signal } = this.stops;
    const ask: Ask = async (...details) => {
      signal.throwIfAborted();
      return this.ask(...details);
    };
    const turn = this.queue.then(() => work(ask));
    const stopped = new Promise<never>((_, reject) => {
      const onStop = () => reject(signal.reason);
      signal.addEventListener("abort", onStop);
      void turn.catch(() => {}).then(() => signal.removeEventListener("abort", onStop));
    });
    const result = Promise.race([turn, stopped]);
    this.queue = result.catch(() => {});
    return result;
  }

  /** End what runs and what waits. Without special headers, that means ending the worker. */
  stop(): void {
    this.stops.abort(new Interrupted("stop"));
    this.stops = new AbortController();
    if (this.pending) this.end("stop");
  }

  private ask(request: Request, listener: Listener, seconds?: number): Promise<Reply> {
    const message: ToWorker = { request: JSON.stringify({ ...request, ...this.lesson }) };
    this.warmUp().postMessage(message);
    if (!this.ready) listener.progress("Starting Python…");
    return new Promise((resolve, reject) => {
      this.pending = { listener, seconds, resolve, reject };
    });
  }

  private receive(message: FromWorker): void {
    const { pending } = this;
    if (message.type === "ready") this.ready = true;
    else if (message.type === "fault") this.end(message.fault, message.detail);
    else if (message.type === "reply") this.takePending()?.resolve(message.reply);
    else if (message.type === "output") pending?.listener.output(message.kind, message.content);
    else if (message.type === "progress") {
      clearTimeout(pending?.timer);
      pending?.listener.progress(message.text);
    } else if (pending) {
      pending.listener.started();
      if (pending.seconds) {
        pending.timer = window.setTimeout(() => this.end("timeout"), pending.seconds * 1000);
      }
    }
  }

  private end(why: Cause, detail?: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.takePending()?.reject(new Interrupted(why, detail));
    if (this.ready) this.warmUp();
  }

  private takePending(): Pending | undefined {
    const { pending } = this;
    clearTimeout(pending?.timer);
    this.pending = undefined;
    return pending;
  }
}

export const python = new Python();
