// Pyodide compiles each WebAssembly module as it needs it, while Python waits.

/** By length, since few modules share one. */
const compiled = new Map<number, [Uint8Array, WebAssembly.Module][]>();

/** Pyodide makes the same few tiny modules hundreds of times as it starts. */
export function reuseModules(): void {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]: [Uint8Array]) {
      const known = compiled.get(bytes.length)?.find(([other]) => areEqual(bytes, other));
      return known?.[1] ?? keep(bytes, new Module(bytes as BufferSource));
    },
  });
}

/** Compile a package's library on another core. If it is broken, its import will say so. */
export async function compileAhead(bytes: Uint8Array): Promise<void> {
  const module = await WebAssembly.compile(bytes as BufferSource).catch(() => undefined);
  if (module) keep(bytes, module);
}

function keep(bytes: Uint8Array, module: WebAssembly.Module): WebAssembly.Module {
  compiled.set(bytes.length, [...(compiled.get(bytes.length) ?? []), [bytes, module]]);
  return module;
}

function areEqual(one: Uint8Array, other: Uint8Array): boolean {
  // Pyodide's bytes may be signed.
  for (let at = 0; at < one.length; at++)
    if (((one[at] as number) ^ (other[at] as number)) & 0xff) return false;
  return true;
}
