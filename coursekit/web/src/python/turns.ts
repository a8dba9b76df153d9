// Lets one piece of work have Python at a time.

export class Turns {
  /** Resolves when all the work so far has ended. */
  ended: Promise<unknown> = Promise.resolve();
  private stops = new AbortController();

  take<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { signal } = this.stops;
    const turn = this.ended.then(() => work(signal));
    const stopped = new Promise<never>((_, reject) => {
      const onStop = () => reject(signal.reason);
      signal.addEventListener("abort", onStop);
      void turn.catch(() => {}).then(() => signal.removeEventListener("abort", onStop));
    });
    const result = Promise.race([turn, stopped]);
    this.ended = result.catch(() => {});
    return result;
  }

  abortAll(reason: Error): void {
    this.stops.abort(reason);
    this.stops = new AbortController();
  }
}
