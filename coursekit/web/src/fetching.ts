// A download that ends in an error, and not in silence, when the connection hangs.

const SILENT_SECONDS = 20;

export const pause = (seconds: number) => new Promise((wake) => setTimeout(wake, seconds * 1000));

interface Options extends RequestInit {
  silentSeconds?: number;
  onBytes?: (count: number) => void;
}

/** The host answered, but not with the file. */
export class NotServed extends Error {
  constructor(
    url: URL,
    readonly status: number,
  ) {
    super(`The site did not give ${url.pathname} (HTTP ${status}).`);
  }
}

export async function fetchBytes(url: URL, options: Options = {}) {
  const silence = new AbortController();
  let timer: number | undefined;
  const wait = () => {
    clearTimeout(timer);
    const giveUp = () => silence.abort(new TypeError("The connection is silent"));
    timer = setTimeout(giveUp, (options.silentSeconds ?? SILENT_SECONDS) * 1000);
  };
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, controller) {
      wait();
      options.onBytes?.(chunk.length);
      controller.enqueue(chunk);
    },
  });
  wait();
  try {
    const signal = AbortSignal.any([silence.signal, options.signal ?? silence.signal]);
    const response = await fetch(url, { ...options, signal });
    if (!response.ok) throw new NotServed(url, response.status);
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    return { bytes: new Uint8Array(bytes), type: response.headers.get("Content-Type") ?? "" };
  } finally {
    clearTimeout(timer);
  }
}

/** The blob's type is the one that the host gave. */
export async function fetchWhole(url: URL, options: Options = {}): Promise<Blob> {
  const { bytes, type } = await fetchBytes(url, options);
  return new Blob([bytes], { type });
}

export async function fetchJson<T>(url: URL, options?: Options): Promise<T> {
  return JSON.parse(new TextDecoder().decode((await fetchBytes(url, options)).bytes));
}

/** Read a file as the host has it now, whatever the browser's own cache holds. */
export const fetchLatest = <T>(url: URL, signal?: AbortSignal) =>
  fetchJson<T>(url, { cache: "no-cache", signal });

/** For a file that is used as it arrives. */
export async function fetchStream(url: URL, options?: RequestInit): Promise<ReadableStream> {
  const { ok, status, body } = await fetch(url, options);
  if (!ok || !body) throw new NotServed(url, status);
  return body;
}
