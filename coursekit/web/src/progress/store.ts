// Progress in localStorage, a key for each item, so that two tabs never overwrite each other.
import { manifest } from "../manifest";
import { merge, type ProgressRecord, parse, serialise } from "./record";

const PREFIX = `coursekit:${manifest.id}:`;

export type Change = Partial<ProgressRecord>;
/** `id` is undefined if any record may have changed. */
type Listener = (id: string | undefined, fromOtherTab: boolean) => void;

class Store {
  /** What storage refused, with the stored value that it was to replace. */
  private readonly unsaved = new Map<string, { record: ProgressRecord; over: string | null }>();
  private readonly listeners = new Set<Listener>();

  constructor() {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(PREFIX)) this.announce(key?.slice(PREFIX.length), true);
    });
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  get(id: string): ProgressRecord | undefined {
    const waiting = this.unsaved.get(id);
    if (waiting) return waiting.record;
    const stored = localStorage.getItem(PREFIX + id);
    return stored === null ? undefined : parse(stored);
  }

  all(): Map<string, ProgressRecord> {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const ids = [...keys.map((key) => key.slice(PREFIX.length)), ...this.unsaved.keys()];
    return new Map(ids.sort().map((id) => [id, this.get(id) as ProgressRecord]));
  }

  update(id: string, page: string, change: Change): void {
    const before = this.get(id);
    // The time decides which text is newer in a merge, so only an answer moves it.
    const isAnswer = !before || "text" in change || "chosen" in change;
    this.put(id, { ...before, ...change, page, savedAt: isAnswer ? Date.now() : before.savedAt });
  }

  put(id: string, record: ProgressRecord): void {
    this.hold(id, record);
    this.save();
    this.announce(id, false);
  }

  /** Add records to those that are here, losing nothing of either. */
  mergeIn(records: Map<string, ProgressRecord>): void {
    for (const [id, theirs] of records) {
      const ours = this.get(id);
      this.hold(id, ours ? merge(ours, theirs) : theirs);
    }
    this.save();
    this.announce(undefined, false);
  }

  remove(...ids: string[]): void {
    for (const id of ids) {
      this.unsaved.delete(id);
      localStorage.removeItem(PREFIX + id);
    }
    this.save();
    this.announce(undefined, false);
  }

  /** Call the listener now, and after each change until the signal aborts. */
  watch(signal: AbortSignal, listener: Listener): void {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
    listener(undefined, false);
  }

  private hold(id: string, record: ProgressRecord): void {
    const waiting = this.unsaved.get(id);
    this.unsaved.set(id, {
      record,
      over: waiting ? waiting.over : localStorage.getItem(PREFIX + id),
    });
  }

  private save(): void {
    for (const [id, { record, over }] of this.unsaved) {
      const stored = localStorage.getItem(PREFIX + id);
      const whole = stored === null || stored === over ? record : merge(record, parse(stored));
      try {
        localStorage.setItem(PREFIX + id, serialise(whole));
        this.unsaved.delete(id);
      } catch {
        // Full or blocked. The record stays in memory, and the next change tries again.
      }
    }
  }

  private announce(id: string | undefined, fromOtherTab: boolean): void {
    for (const listener of this.listeners) listener(id, fromOtherTab);
  }
}

export const store = new Store();

/** One item's view of the store. */
export class Item {
  constructor(
    readonly id: string,
    private readonly context: PageContext,
  ) {}

  get record(): Change {
    return store.get(this.id) ?? {};
  }

  update(change: Change): void {
    store.update(this.id, this.context.page, change);
  }

  /** Forget all but the pass and the kept versions, and return a way to undo that. */
  clear(): () => void {
    const before = store.get(this.id);
    const { page = "", kept, passed } = before ?? {};
    if (kept || passed) store.put(this.id, { page, savedAt: 0, kept, passed });
    else store.remove(this.id);
    return () => before && store.mergeIn(new Map([[this.id, before]]));
  }

  watch(listener: (fromOtherTab: boolean) => void): void {
    store.watch(this.context.left, (id, fromOtherTab) => {
      if (id === undefined || id === this.id) listener(fromOtherTab);
    });
  }
}

export interface PageContext {
  page: string;
  /** Aborts when the learner leaves the page. */
  left: AbortSignal;
}
