// Reads a zip's files one at a time. fflate alone would go through the whole list for each.
import { iter } from "but-unzip";
import { inflateSync, unzipSync } from "fflate";

export interface Entry {
  name: string;
  size: number;
  read(): Uint8Array;
}

export function entriesOf(zip: Uint8Array): Entry[] {
  const sizes = new Map<string, number>();
  unzipSync(zip, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  return [...iter(zip, inflateSync)]
    .filter(({ filename }) => !filename.endsWith("/"))
    .map(({ filename: name, read }) => ({
      name,
      size: sizes.get(name) ?? 0,
      read: read as Entry["read"],
    }));
}

/** The browser unzips several times as fast as fflate, but only for code that can wait. */
export function unzippedEntries(zip: Uint8Array, suffix: string): Promise<Entry>[] {
  return [...iter(zip)]
    .filter(({ filename }) => filename.endsWith(suffix))
    .map(async ({ filename: name, read }) => {
      const bytes = await read();
      return { name, size: bytes.length, read: () => bytes };
    });
}
