// A learner's rating sheets as CSV files. Each rating and note is a draft of its own, so none is lost.
import { manifest } from "../manifest";
import { store } from "./store";

export function ratingIds(sheet: string): string[] {
  return manifest.sheets[sheet]?.items.map((item) => `${sheet}/${item}`) ?? [];
}

export const noteId = (rating: string) => `${rating}/note`;

/** Return the sheet as CSV, or nothing if it has not been touched. */
export function sheetText(sheet: string): string {
  const textOf = (id: string) => store.get(id)?.text ?? "";
  const rows = ratingIds(sheet).map((id) => [
    id.slice(sheet.length + 1),
    textOf(id),
    textOf(noteId(id)),
  ]);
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
