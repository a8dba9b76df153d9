// Work that can wait until Python has had nothing to do for a moment.

const IDLE_MS = 300;

export class Chores {
  private readonly waiting = new Set<() => void>();
  private timer?: ReturnType<typeof setTimeout>;
  private isHeld = false;

  add(chore: () => void): void {
    this.waiting.add(chore);
    if (!this.isHeld) this.release();
  }

  hold(): void {
    clearTimeout(this.timer);
    this.isHeld = true;
  }

  release(): void {
    clearTimeout(this.timer);
    this.isHeld = false;
    this.timer = setTimeout(() => {
      for (const chore of this.waiting) if (this.waiting.delete(chore)) chore();
    }, IDLE_MS);
  }
}
