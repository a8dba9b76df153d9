// Material sets up its search on every load, which takes the line and a core from Python.

const searching = new Promise<void>((resolve) => {
  if (/[?&][qh]=/.test(location.search)) resolve();
  for (const type of ["focusin", "pointerover"])
    addEventListener(
      type,
      ({ target }) => (target as Element).closest?.(".md-search") && resolve(),
    );
});

const { open } = XMLHttpRequest.prototype;
XMLHttpRequest.prototype.open = function (method: string, url: string | URL, ...rest: unknown[]) {
  if (`${url}`.endsWith("/search/search_index.json")) {
    this.send = () => void searching.then(() => XMLHttpRequest.prototype.send.call(this));
    // The index has a fixed name, which a cache may hold from another version.
    const checksum = document.querySelector<HTMLElement>("script[data-search]")?.dataset.search;
    if (checksum) url = `${url}?sha=${checksum}`;
  }
  Reflect.apply(open, this, [method, url, ...rest]);
};

window.Worker = new Proxy(Worker, {
  construct(Real, details: ConstructorParameters<typeof Worker>) {
    if (!`${details[0]}`.includes("/workers/search.")) return new Real(...details);
    // By then, an instant navigation may have changed what a relative address means.
    const url = new URL(details[0], location.href);
    const worker = searching.then(() => new Real(url));
    const later =
      (method: keyof Worker) =>
      (...given: unknown[]) =>
        void worker.then((real) => Reflect.apply(real[method] as () => void, real, given));
    const methods = ["postMessage", "addEventListener", "removeEventListener"] as const;
    return Object.fromEntries(methods.map((method) => [method, later(method)]));
  },
});

export {};
