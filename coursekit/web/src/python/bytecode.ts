// Keeps the bytecode that Python writes, since compiling is most of the time that an import takes.
import { zipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import { type Disk, SITE_PACKAGES } from "./disk";
import { bytesOf } from "./network";
import type { Shelf } from "./shelf";
import { entriesOf } from "./zips";

export const BYTECODE = "/bytecode";

interface Node {
  id: number;
  mode: number;
  contents: Record<string, Node>;
}

export class Bytecode {
  /** For each folder of sources, its newest file when it was last restored or saved. */
  private readonly newest = new Map<string, number>();

  constructor(
    private readonly pyodide: PyodideAPI,
    private readonly disk: Disk,
    private readonly shelf: Shelf,
  ) {
    pyodide.FS.mkdirTree(BYTECODE);
  }

  async restore(folder: string): Promise<void> {
    if (this.newest.has(folder)) return;
    this.newest.set(folder, 0);
    const kept = await this.shelf.get(`bytecode${folder}`);
    const zip = kept && (await bytesOf(kept).catch(() => undefined));
    const isEmpty = !this.filesOf(folder).size;
    if (zip && isEmpty) this.disk.addAll(entriesOf(zip), BYTECODE + folder, "0");
    this.newest.set(folder, Math.max(0, ...this.filesOf(folder).values()));
  }

  async isKept(folder: string): Promise<boolean> {
    return Boolean(await this.shelf.get(`bytecode${folder}`));
  }

  /** Save each restored folder that has gained a file. */
  save(): void {
    for (const [folder, newest] of this.newest) {
      const files = this.filesOf(folder);
      this.newest.set(folder, Math.max(newest, ...files.values()));
      if (this.newest.get(folder) === newest) continue;
      const read = (name: string) => this.pyodide.FS.readFile(`${BYTECODE}${folder}/${name}`);
      const entries = [...files.keys()].map((name) => [name, read(name)]);
      void this.shelf.put(`bytecode${folder}`, zipSync(Object.fromEntries(entries), { level: 0 }));
    }
  }

  /** Each file's name with its id, which is higher for a later file. */
  private filesOf(folder: string): Map<string, number> {
    const { FS } = this.pyodide;
    const files = new Map<string, number>();
    const walk = ({ contents }: Node, prefix: string) => {
      for (const [name, node] of Object.entries(contents)) {
        if (!FS.isDir(node.mode)) files.set(prefix + name, node.id);
        // Each package is a folder to itself.
        else if (folder !== SITE_PACKAGES && name !== "site-packages")
          walk(node, `${prefix}${name}/`);
      }
    };
    const { exists, object } = FS.analyzePath(BYTECODE + folder);
    if (exists) walk(object as unknown as Node, "");
    return files;
  }
}
