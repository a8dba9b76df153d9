// What is stored about one cell, exercise or quiz. Described in docs/teaching/progress.md.
import * as v from "valibot";

export const FORMAT = 1;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const version = v.object({
  text: v.string(),
  imported: v.optional(v.boolean()),
  unreadable: v.optional(v.boolean()),
});

export const recordSchema = v.object({
  page: v.string(),
  savedAt: whole,
  text: v.optional(v.string()),
  starter: v.optional(v.string()),
  imported: v.optional(v.boolean()),
  kept: v.optional(v.array(version)),
  passed: v.optional(v.boolean()),
  step: v.optional(whole),
  hints: v.optional(v.array(whole)),
  solutionShown: v.optional(v.boolean()),
  chosen: v.optional(v.array(v.string())),
  answered: v.optional(v.boolean()),
});

export type ProgressRecord = v.InferOutput<typeof recordSchema>;
export type Version = v.InferOutput<typeof version>;

const storedSchema = v.object({ format: v.literal(FORMAT), ...recordSchema.entries });

export function serialise(record: ProgressRecord): string {
  return JSON.stringify({ format: FORMAT, ...record });
}

/** A value that cannot be read is kept whole, as a version that the learner can look at. */
export function parse(stored: string): ProgressRecord {
  try {
    const { format: _, ...record } = v.parse(storedSchema, JSON.parse(stored));
    return record;
  } catch {
    return { page: "", savedAt: 0, kept: [{ text: stored, unreadable: true }] };
  }
}

export function currentVersion({ text, imported }: Partial<ProgressRecord>): Version[] {
  return text === undefined ? [] : [{ text, imported }];
}

/** Return the versions without repeats, and without the one that is in the editor. */
export function distinct(versions: Version[], current?: string): Version[] | undefined {
  const byText = new Map(versions.map((version) => [version.text, version]));
  if (current !== undefined) byText.delete(current);
  return byText.size ? [...byText.values()] : undefined;
}

/** Combine two records of one item. The newer text is shown, and every other one is kept. */
export function merge(ours: ProgressRecord, theirs: ProgressRecord): ProgressRecord {
  const [newer, older] = theirs.savedAt > ours.savedAt ? [theirs, ours] : [ours, theirs];
  const shown = ours.text === theirs.text ? ours : newer.text === undefined ? older : newer;
  const versions = [older, newer].flatMap((r) => [...(r.kept ?? []), ...currentVersion(r)]);
  return {
    ...older,
    ...newer,
    text: shown.text,
    starter: shown.starter,
    imported: shown.imported,
    kept: distinct(versions, shown.text),
    passed: ours.passed || theirs.passed,
  };
}
