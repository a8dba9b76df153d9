import type { Addresses } from "./protocol";

/** A worker that is starting Python, with all that it has said so far. */
interface Launched {
  worker: Worker;
  missed: Event[];
}

/** Holds the worker that the page's head has started, until the page's script takes it. */
export const early = globalThis as { coursekitWorker?: Launched };

export function launch(start: Addresses): Launched {
  // A message would wait until the page's own scripts had run. The name is there at once.
  const name = JSON.stringify(start);
  const worker = new Worker(new URL(start.worker, start.root), { type: "module", name });
  const missed: Event[] = [];
  worker.onmessage = worker.onerror = (event: Event) => {
    event.preventDefault();
    missed.push(event);
  };
  return { worker, missed };
}
