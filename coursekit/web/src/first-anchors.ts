// Until it has been to a page, Material takes an anchor in the first one for a new page. It would
// load that page again, and the learner's outputs and variables would be gone.

const { pathname, search } = location;
const hasMoved = new AbortController();
const untilThen = { capture: true, signal: hasMoved.signal };

function leaveToBrowser(event: Event, url: Location | HTMLAnchorElement | null): void {
  if (url?.pathname === pathname && url.search === search) event.stopImmediatePropagation();
}

const anchorLink = ({ target }: Event) =>
  (target as Element).closest<HTMLAnchorElement>("a[href*='#']");

addEventListener("popstate", (event) => leaveToBrowser(event, location), untilThen);
addEventListener("click", (event) => leaveToBrowser(event, anchorLink(event)), untilThen);
addEventListener("DOMContentLoaded", () => {
  const theme = window as unknown as { location$?: { subscribe(listener: () => void): void } };
  theme.location$?.subscribe(() => hasMoved.abort());
});

export {};
