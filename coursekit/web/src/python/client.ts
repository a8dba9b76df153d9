// The page's one Python: starts the worker, queues work for it, and replaces it on Stop.

import { savesData } from "../connection";
import { PythonWorker } from "./handle";
import type { Fault, FromWorker, OutputKind, Reply, Request, Work } from "./protocol";
import { surroundings } from "./surroundings";
import { Turns } from "./turns";

const LONG_RUN_SECONDS = 0.7;
const UNRESPONSIVE_SECONDS = 5;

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

export const SILENT: Listener = { progress() {}, started() {}, output() {} };

export type Ask = (request: Request, listener: Listener, seconds?: number) => Promise<Reply>;

interface Pending {
  listener: Listener;
  seconds?: number;
  hasStarted?: boolean;
  resolve(reply: Reply): void;
  reject(reason: Interrupted): void;
}

class Python {
  private worker?: PythonWorker;
  /** Started during a long run, so that Python is ready at once after Stop. */
  private spare?: PythonWorker;
  private pending?: Pending;
  private timers: number[] = [];
  private readonly turns = new Turns();

  get hasStarted(): boolean {
    return Boolean(this.worker);
  }

  warmUp(): PythonWorker {
    this.worker ??= new PythonWorker();
    this.worker.onMessage = (message) => this.receive(message);
    return this.worker;
  }

  /** Resolves once Python is neither starting nor working. */
  async atRest(): Promise<void> {
    await this.worker?.begun;
    await this.turns.ended;
  }

  /** Download the data files that these widgets read in the build. A run waits for its own. */
  prefetch(widgets: HTMLElement[], isForRun = false): void {
    const names = widgets.flatMap((widget): string[] => JSON.parse(widget.dataset.reads ?? "[]"));
    if (names.length) this.warmUp().send({ prefetch: names, isForRun });
  }

  /** Leave the last page's work behind. Only a new Python gives memory back. */
  enterPage(widgets: HTMLElement[]): void {
    this.stop();
    const imports = widgets.flatMap((widget) => widget.dataset.imports?.match(/\S+/g) ?? []);
    if (widgets.length && this.worker?.isBurdened(imports)) this.end("stop");
    if (!savesData()) this.worker?.send({ imports });
  }

  /** Do some work once earlier work has ended, with Python to itself. */
  inTurn<T>(work: (ask: Ask) => Promise<T>, approvedCalls = 0): Promise<T> {
    return this.turns.take((signal) => {
      surroundings.beginWork(approvedCalls);
      return work(async (...details) => {
        signal.throwIfAborted();
        return this.ask(...details);
      });
    });
  }

  /** End what runs and what waits. Without special headers, that means ending the worker. */
  stop(): void {
    this.turns.abortAll(new Interrupted("stop"));
    if (this.pending) this.end("stop");
  }

  private ask(request: Request, listener: Listener, seconds?: number): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.pending = { listener, seconds, resolve, reject };
      this.send(surroundings.around(request));
    });
  }

  private send(work: Work): void {
    const worker = this.warmUp();
    worker.send(work);
    if (!worker.ready) {
      this.pending?.listener.progress("Starting Python…");
      return;
    }
    // A background task can be stuck in a loop while nothing seems to be running.
    this.after(UNRESPONSIVE_SECONDS, () => {
      worker.terminate();
      this.worker = undefined;
      this.takePending()?.resolve({ ok: false, again: true });
    });
  }

  private receive(message: FromWorker): void {
    const { pending } = this;
    if (message.type === "fault") this.end(message.fault, message.detail);
    if (!pending || message.type === "fault" || message.type === "ready") return;
    if (message.type === "output") {
      pending.listener.output(message.kind, message.content);
      return;
    }
    if (message.type === "called") {
      pending.listener.progress(`Live call ${surroundings.countCall()}…`);
      return;
    }
    if (message.type === "answered") {
      surroundings.keepAnswer(message.question, message.answer);
      return;
    }
    // The time limit starts again after a download, which is not the learner's doing.
    this.clearTimers();
    if (message.type === "reply") this.takePending()?.resolve(message.reply);
    else if (message.type === "progress") pending.listener.progress(message.text);
    else if (message.type === "started") {
      pending.hasStarted = true;
      pending.listener.started();
      this.watchRun(pending);
    } else if (message.type === "resumed" && pending.hasStarted) {
      pending.listener.progress("Running…");
      this.watchRun(pending);
    }
  }

  private watchRun({ seconds }: Pending): void {
    this.after(LONG_RUN_SECONDS, () => {
      this.spare ??= new PythonWorker();
    });
    if (seconds) this.after(seconds, () => this.end("timeout"));
  }

  private end(why: Cause, detail?: string): void {
    const couldStart = this.worker?.ready;
    this.worker?.terminate();
    this.worker = undefined;
    if (!this.spare?.failed) [this.worker, this.spare] = [this.spare, undefined];
    this.takePending()?.reject(new Interrupted(why, detail));
    if (couldStart) this.warmUp();
  }

  private takePending(): Pending | undefined {
    const { pending } = this;
    this.clearTimers();
    this.spare?.terminate();
    this.pending = this.spare = undefined;
    return pending;
  }

  private after(seconds: number, action: () => void): void {
    this.timers.push(window.setTimeout(action, seconds * 1000));
  }

  private clearTimers(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }
}

export const python = new Python();
