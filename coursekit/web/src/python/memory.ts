// Left alone, Python's memory grows to 4 GB and may take the tab down. It never shrinks again.

const LARGE = 2 ** 28;
const LIMIT = 2 ** 30;
const PAGE_BYTES = 2 ** 16;

export function watchMemory(onLarge: () => void, onFull: () => void): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
    if (wanted > LARGE) onLarge();
    if (wanted <= LIMIT) return grow.call(this, pages);
    onFull();
    throw new RangeError("Out of memory");
  };
}
