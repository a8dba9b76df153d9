// Inlined in each page's head, where it runs even if the page's other files have left the host.
// Hosts let a browser keep a page for minutes without asking whether there is a newer one.
const PATIENCE_SECONDS = 5;
const { release, latest = "" } = (document.currentScript as HTMLElement).dataset;
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

// A reload has just asked the host for the page, so this cannot loop.
if (arrival?.type !== "reload") {
  // A late answer is dropped: by then the learner is at work.
  fetch(latest, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000) })
    .then((response) => response.json())
    .then(({ version }) => version && version !== release && location.reload())
    .catch(() => {});
}

export {};
