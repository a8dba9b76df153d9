// Messages between the page and the worker. kernel/page.py answers the requests.

export type Request =
  | { type: "plan"; sources: string[] }
  | { type: "cell"; source: string; index: number }
  | { type: "run"; source: string }
  | { type: "check"; source: string; checks: string }
  | { type: "show"; module: string; names: string[]; choices: object; site: string }
  | { type: "example"; module: string; label: string }
  | { type: "recording"; module: string; settings: LiveSettings; answers: object };

export interface Reply {
  ok: boolean;
  /** For a plan: the cells to run first, and those whose failure ends the run. */
  first?: number[];
  required?: number[];
  /** For a plan: what those cells, and the last, import. */
  imports?: string[];
  /** The line that raised. */
  line?: number | null;
  /** For a failed check: the step that failed, or 0 if no test could start. */
  step?: number;
  /** Python had to start afresh, so the variables are gone: do it all again. */
  again?: boolean;
  /** What a module of the course's library gave. */
  value?: unknown;
}

export interface LiveSettings {
  api: "openai" | "anthropic";
  address: string;
  model: string;
  replaces: string;
  tokens: number;
  seconds: number;
}

/** `allowance` is how many more calls the learner has agreed to. */
export type Connection = LiveSettings & { key: string; allowance: number };

export interface Uploads {
  version: number;
  files: File[];
}

/** The origin says where a run's answers came from. A later one replaces an earlier one. */
export type OutputKind = "stdout" | "stderr" | "html" | "origin";
export type Fault = "load" | "package" | "origin" | "memory" | "crash" | "approval";

/** The packed Python and its script. The rest are sizes and places, in bytes. */
export interface Image {
  url: string;
  script: string;
  binary: number;
  /** Pyodide's `header`, then the `heap` without the zeros in its `gap` and at its end. */
  memory: number;
  header: number;
  heap: number;
  gap: [number, number];
}

export interface Addresses {
  root: string;
  worker: string;
  image: Image;
  contents: string;
  /** The page will say whether it has `begun` to download the image. */
  isEarly?: boolean;
}

/** Python reads the request. The rest is for the worker's own script. */
export interface Work {
  request: string;
  uploads: Uploads;
  connection?: Connection;
}

export type ToWorker =
  | { begun: ReadableStream | undefined }
  | { prefetch: string[]; isForRun: boolean }
  /** What the page's cells imported in the build. */
  | { imports: string[] }
  | Work;

export type FromWorker =
  | { type: "ready" }
  | { type: "progress"; text: string }
  | { type: "received" }
  | { type: "holds"; module: string }
  | { type: "grown" }
  | { type: "started" }
  | { type: "resumed" }
  | { type: "called" }
  | { type: "answered"; question: string; answer: string }
  | { type: "output"; kind: OutputKind; content: string }
  | { type: "reply"; reply: Reply }
  | { type: "fault"; fault: Fault; detail: string };

/** From the worker to the page. */
export const send = (message: FromWorker) => postMessage(message);
