// Puts the course's library and data, and the standard library, into Python's file system.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Disk, STDLIB } from "./disk";
import { downloadNow } from "./network";
import { entriesOf } from "./zips";

export interface Download {
  url: string;
  size: number;
}

/** A file that the build could not get has a `sha256`, and comes from its origin. */
interface DataFile extends Download {
  sha256?: string;
}

export interface Wheel extends Download {
  sha256: string;
  imports: string[];
  depends: string[];
}

/** Written by staging/assets.py. */
export interface Contents {
  library: string[];
  live: string;
  sources: Record<string, { text: string; hash: string }>;
  data: Record<string, DataFile>;
  stdlib: Download & { hash: string };
  wheels: Record<string, Wheel>;
}

export const COURSE_FOLDER = "/course";

export class CourseFiles {
  private hasStdlib = false;

  constructor(
    private readonly disk: Disk,
    private readonly contents: Contents,
    private readonly address: (path: string) => string,
    private readonly onWait: (isWaiting: boolean) => void,
  ) {}

  mount(onOriginFault: (detail: string) => void): void {
    for (const [path, { text, hash }] of Object.entries(this.contents.sources)) {
      const bytes = new TextEncoder().encode(text);
      this.disk.add(`${COURSE_FOLDER}/${path}`, bytes.length, hash, () => bytes);
    }
    for (const [path, { url, size, sha256: pinned }] of Object.entries(this.contents.data)) {
      this.disk.add(`${COURSE_FOLDER}/${path}`, size, "0", () => {
        const bytes = downloadNow(this.address(url), this.onWait);
        if (!pinned || (bytes && bytesToHex(sha256(bytes)) === pinned)) return bytes;
        onOriginFault(`${url} ${bytes ? "is not the file that was pinned" : "did not answer"}.`);
        return undefined;
      });
    }
  }

  /** Gives false if the download failed. */
  mountStdlib(): boolean {
    if (this.hasStdlib) return true;
    const { url, size, hash } = this.contents.stdlib;
    const zip = downloadNow(this.address(url), this.onWait);
    if (zip?.length !== size) return false;
    this.disk.addAll(entriesOf(zip), STDLIB, hash);
    this.hasStdlib = true;
    return true;
  }
}
