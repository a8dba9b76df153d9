// Python's file system, with files whose content is fetched or unzipped when they are first opened.
import type { PyodideAPI } from "pyodide";
import type { Entry } from "./zips";

export const STDLIB = "/lib/python3.14";
export const SITE_PACKAGES = `${STDLIB}/site-packages`;
const FOLDER = 0o040777;
const READ_ONLY_FILE = 0o100444;

// Emscripten's nodes are made directly, since its functions look up the whole path each time.
interface Folder {
  contents: Record<string, unknown>;
  node_ops: { mknod<Made>(parent: Folder, name: string, mode: number): Made };
}

interface MemoryFile {
  contents: Uint8Array;
  usedBytes: number;
  mtime: number;
  stream_ops: object;
}

export class Disk {
  constructor(private readonly pyodide: PyodideAPI) {}

  /**
   * A file that is there already stays.
   * Python trusts bytecode while its source has the same date, so the date is made of `hash`.
   */
  add(path: string, size: number, hash: string, read: () => Uint8Array | undefined): void {
    const { FS, ERRNO_CODES } = this.pyodide;
    const steps = path.split("/").slice(1);
    const name = steps.pop() as string;
    const folder = steps.reduce(subfolder, (FS as unknown as { root: Folder }).root);
    if (Object.hasOwn(folder.contents, name)) return;
    const file = folder.node_ops.mknod<MemoryFile>(folder, name, READ_ONLY_FILE);
    const ordinary = file.stream_ops;
    file.usedBytes = size;
    file.mtime = 1000 * Number.parseInt(hash.slice(0, 7), 16);
    file.stream_ops = {
      ...ordinary,
      open() {
        const bytes = read();
        if (bytes?.length !== size) throw new FS.ErrnoError(ERRNO_CODES.EIO as number);
        Object.assign(file, { contents: bytes, stream_ops: ordinary });
      },
    };
  }

  addAll(entries: Entry[], folder: string, hash: string): void {
    for (const { name, size, read } of entries) this.add(`${folder}/${name}`, size, hash, read);
  }
}

function subfolder(parent: Folder, name: string): Folder {
  return Object.hasOwn(parent.contents, name)
    ? (parent.contents[name] as Folder)
    : parent.node_ops.mknod<Folder>(parent, name, FOLDER);
}
