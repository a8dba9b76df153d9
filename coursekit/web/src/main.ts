// Kept small, so that Python starts downloading before the editor does.
import { python } from "./python/client";

const theme = window as unknown as { document$?: { subscribe(listener: () => void): void } };
const savesData = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;

async function onPage(): Promise<void> {
  if (!savesData && document.querySelector("[data-cell], [data-exercise]")) python.warmUp();
  (await import("./page")).mountPage();
}

void onPage();
theme.document$?.subscribe(onPage);
