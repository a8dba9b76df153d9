// A learner's rating sheets as CSV files. Each rating is a record of its own, so that tabs merge.
import { manifest } from "../manifest";
import { store } from "./store";

export function ratingIds(sheet: string): string[] {
  return manifest.sheets[sheet]?.items.map((item) => `${sheet}/${item}`) ?? [];
}

/** Return the sheet as CSV, or nothing if it has not been touched. */
export function sheetText(sheet: string): string {
  const rows = ratingIds(sheet).map((id) => {
    const { chosen, text } = store.get(id) ?? {};
    return [id.slice(sheet.length + 1), chosen?.[0] ?? "", text ?? ""];
  });
  if (!rows.some(([, score, note]) => score || note)) return "";
  const lines = [["item", "score", "note"], ...rows].map((row) => row.map(csvField).join(","));
  // The mark at the start tells Excel that the file is UTF-8.
  return `\ufeff${lines.join("\n")}\n`;
}

export function sheetFiles(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(manifest.sheets).map(([id, { file }]) => [file, sheetText(id)]),
  );
}

function csvField(text: string): string {
  // A spreadsheet would run text that starts like a formula.
  const inert = text.toWellFormed().replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
