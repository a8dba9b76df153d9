// Two failures that Pyodide does not report, seen where it calls WebAssembly.
import type { Fault } from "./protocol";

const MEMORY_LIMIT = 2 ** 30;
const PAGE_BYTES = 2 ** 16;

export function watchWasm(fail: (fault: Fault, error?: unknown) => void): void {
  // When its binary cannot load, Pyodide logs a warning and waits for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...details) =>
    instantiateStreaming(...details).catch((error) => {
      fail("load", error);
      throw error;
    });

  // Left alone, memory grows to 4 GB and may take the tab down. It never shrinks again.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES <= MEMORY_LIMIT) return grow.call(this, pages);
    fail("memory");
    throw new RangeError("Out of memory");
  };
}
