// Progress as one file.
import * as v from "valibot";
import { count, saveFile } from "../dom";
import { manifest } from "../manifest";
import { FORMAT, type ProgressRecord, recordSchema } from "./record";
import { store } from "./store";

const KIND = "coursekit-progress";
const LIMIT_MB = 20;
const headerSchema = v.object({ kind: v.literal(KIND), format: v.number(), course: v.string() });
const bodySchema = v.object({
  records: v.array(v.object({ id: v.string(), ...recordSchema.entries })),
});

export function exportProgress(): void {
  const exportedAt = new Date().toISOString();
  const records = [...store.all()].map(([id, record]) => ({ id, ...record }));
  const file = { kind: KIND, format: FORMAT, course: manifest.id, exportedAt, records };
  saveFile(
    `${manifest.id}-progress-${exportedAt.slice(0, 10)}.json`,
    JSON.stringify(file, null, 1),
  );
}

/** Merge a file into the stored progress and say what happened, or throw and change nothing. */
export async function importProgress(file: File): Promise<string> {
  if (file.size > LIMIT_MB * 1e6) throw new Error(`It is larger than ${LIMIT_MB} MB.`);
  const records = readRecords(await file.text());
  const differing = [...records].filter(([id, { text }]) => {
    const ours = store.get(id)?.text;
    return ours !== undefined && text !== undefined && ours !== text;
  });
  store.mergeIn(records);
  const both = ` In ${count(differing.length, "place")} your work here was different. The newer version is shown there, and the other is kept beside it.`;
  return `Imported ${count(records.size, "item")}.${differing.length ? both : ""}`;
}

function readRecords(text: string): Map<string, ProgressRecord> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw new Error("It is damaged, cut short or not a progress file: it is not UTF-8 JSON.");
  }
  if (!v.is(headerSchema, parsed)) throw new Error("It is not a progress file.");
  if (parsed.course !== manifest.id)
    throw new Error(`It belongs to another course, ${parsed.course}.`);
  if (parsed.format !== FORMAT) {
    throw new Error(
      `It has format ${parsed.format}, and this page reads format ${FORMAT}. Reload the page in case it is out of date.`,
    );
  }
  const body = v.safeParse(bodySchema, parsed, { abortEarly: true });
  if (!body.success) throw new Error(`It is damaged at ${v.getDotPath(body.issues[0])}.`);
  const records = new Map<string, ProgressRecord>();
  for (const { id, ...record } of body.output.records) {
    if (records.has(id)) throw new Error(`It is damaged: it holds ${id} twice.`);
    // Marked whatever the file says, so that none of its code runs until the learner runs it.
    const kept = record.kept?.map((version) => ({ ...version, imported: true }));
    records.set(id, { ...record, kept, imported: record.text !== undefined || undefined });
  }
  return records;
}
