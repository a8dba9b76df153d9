// What cells and exercises share: an editor with a saved draft, a toolbar and an output area.
import { onAction, one, setAvailable } from "../dom";
import { Editor } from "../editor/editor";
import { askApproval } from "../live/approval";
import { Output } from "../output";
import { Item, type PageContext } from "../progress/store";
import { type Ask, Interrupted, type Listener, python } from "../python/client";
import type { Reply, Request } from "../python/protocol";
import { Draft } from "./draft";
import { INTERRUPTIONS } from "./interruptions";
import { Notices } from "./notices";

type State = "idle" | "running" | "done" | "passed" | "failed" | "error" | "stopped";
export type Ending = [State, status: string];

interface Options {
  id: string;
  label: string;
  onRun(): void;
  onCheck?(): void;
}

export function sourceOf(root: HTMLElement): string {
  return one(root, ".ck-source").textContent;
}

export function endingOf({ ok, line }: Reply): Ending {
  return ok ? ["done", "Done"] : ["error", line ? `Error on line ${line}` : "Error"];
}

export class Workspace {
  readonly item: Item;
  readonly editor: Editor;
  readonly notices: Notices;
  readonly output: Output;
  private readonly status: HTMLElement;
  private claimed = false;

  constructor(
    private readonly root: HTMLElement,
    context: PageContext,
    { id, label, onRun, onCheck }: Options,
  ) {
    const starter = sourceOf(root);
    this.item = new Item(id, context);
    this.status = one(root, ".ck-status");
    this.notices = new Notices(one(root, ".ck-notices"));
    this.output = new Output(one(root, ".ck-output"), one(root, ".ck-origin"));
    const onEdit = () => draft.save();
    this.editor = new Editor(
      one(root, ".ck-editor"),
      { label, text: starter, onEdit, onRun, onCheck },
      context.left,
    );
    const draft = new Draft(this.item, starter, this.editor, this.notices);

    onAction(root, "run", onRun);
    if (onCheck) onAction(root, "check", onCheck);
    onAction(root, "stop", () => python.stop());
    onAction(root, "reset", () => {
      this.setState("idle", "");
      this.notices.hide("run");
      this.output.restoreBuilt();
      this.editor.markError(null);
      draft.reset();
    });
    this.setState("idle", "");
  }

  get state(): State {
    return this.root.dataset.state as State;
  }

  setState(state: State, status: string): void {
    this.root.dataset.state = state;
    this.status.textContent = status;
    const running = state === "running";
    for (const name of ["run", "check", "reset", "download"])
      setAvailable(this.root, name, !running);
    setAvailable(this.root, "stop", running);
  }

  /** Carry out something that the learner asked for. `work` is repeated if it returns nothing. */
  async perform(work: (ask: Ask) => Promise<Ending | undefined>, approvedCalls = 0): Promise<void> {
    if (this.state === "running") return;
    if (this.item.record.imported) this.item.update({ imported: undefined });
    this.notices.hide("run");
    this.setState("running", "Waiting for other code to finish…");
    this.claimed = true;
    let ending: Ending;
    try {
      ending = await python.inTurn(async (ask) => {
        this.status.textContent = "Running…";
        for (;;) {
          const result = await work(ask);
          if (result) return result;
        }
      }, approvedCalls);
    } catch (error) {
      ending = this.explain(error, (calls) => this.perform(work, calls));
    }
    this.claimed = false;
    this.output.paint();
    this.setState(...ending);
  }

  /** Run this code because another cell needs it. That cell shows the progress too. */
  async runFor(other: Workspace, ask: Ask, request: Request & { source: string }): Promise<Reply> {
    const settle = (...ending: Ending) => this.claimed || this.setState(...ending);
    this.notices.hide("run");
    settle("running", "Running…");
    try {
      const reply = await this.execute(ask, request, undefined, other);
      settle(...endingOf(reply));
      return reply;
    } catch (error) {
      settle("stopped", "Stopped");
      throw error;
    }
  }

  async execute(
    ask: Ask,
    request: Request & { source: string },
    seconds?: number,
    alsoTell?: Workspace,
  ): Promise<Reply> {
    this.editor.markError(null);
    const reply = await ask(request, this.listener(alsoTell), seconds);
    if (reply.again) this.output.begin();
    else if (request.source === this.editor.text) this.editor.markError(reply.line ?? null);
    this.output.paint();
    return reply;
  }

  listener(alsoTell?: Workspace): Listener {
    const tell = (own: string, others = own) => {
      this.status.textContent = own;
      if (alsoTell) alsoTell.status.textContent = others;
    };
    return {
      progress: (text) => tell(text),
      started: () => {
        tell("Running…", "Running an earlier cell first…");
        this.output.begin();
      },
      output: (kind, content) => this.output.add(kind, content),
    };
  }

  private explain(error: unknown, retry: (approvedCalls?: number) => void): Ending {
    if (!(error instanceof Interrupted)) {
      reportError(error);
      return ["error", "Error"];
    }
    if (error.why === "stop") return ["stopped", "Stopped"];
    if (error.why === "approval") {
      askApproval(this.notices, Number(error.message), retry);
      return ["stopped", "Waiting for your answer"];
    }
    const { text, retry: canRetry } = INTERRUPTIONS[error.why];
    this.notices.show(
      "run",
      text,
      canRetry ? { Retry: () => retry() } : {},
      canRetry ? error.message : "",
    );
    return error.why === "timeout" ? ["failed", "Out of time"] : ["error", "Error"];
  }
}
