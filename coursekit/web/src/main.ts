// Kept small, so that it can say so when the rest fails to load.
import { savesData } from "./connection";
import { offerReload } from "./dom";
import { python } from "./python/client";

const theme = window as unknown as { document$?: { subscribe(listener: () => void): void } };

async function onPage(): Promise<void> {
  if (!savesData() && document.querySelector("[data-cell], [data-exercise], [data-tool]"))
    python.warmUp();
  const page = await import("./page").catch(offerReload);
  page?.mountPage();
}

void onPage();
theme.document$?.subscribe(onPage);
