// Lays out a package and its dependencies, from the site itself.
import type { Bytecode } from "./bytecode";
import { type Disk, SITE_PACKAGES } from "./disk";
import type { Contents, CourseFiles, Wheel } from "./files";
import { compileAhead } from "./modules";
import { download, prefetch } from "./network";
import { send } from "./protocol";
import { type Entry, entriesOf, unzippedEntries } from "./zips";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export class Installer {
  private readonly installed = new Set<Wheel>();
  private readonly unpacked = new Map<Wheel, Promise<Entry[]>>();
  private readonly received = new Map<Wheel, number>();
  private onReceived?: () => void;

  constructor(
    private readonly python: { disk: Disk; files: CourseFiles; bytecode: Bytecode },
    private readonly contents: Contents,
    private readonly address: (path: string) => string,
    private readonly report: (text: string) => void,
  ) {}

  get modules(): string[] {
    return Object.values(this.contents.wheels).flatMap((wheel) => wheel.imports);
  }

  /** Do in silence all that Python can't see. `install` tries again, and reports a failure. */
  prepare(module: string): void {
    for (const wheel of this.claim(module)) this.unpack(wheel).catch(() => {});
  }

  /** A package is too large to download on a guess, but one that has been used is likely at hand. */
  async prepareIfUsedBefore(module: string): Promise<void> {
    if (await this.python.bytecode.isKept(`${SITE_PACKAGES}/${module}`)) this.prepare(module);
  }

  async install(module: string): Promise<void> {
    const { disk, files } = this.python;
    const missing = this.claim(module);
    const total = megabytes(sum(missing.map((wheel) => wheel.size)));
    let shown = "";
    this.onReceived = () => {
      const received = megabytes(sum(missing.map((wheel) => this.received.get(wheel) ?? 0)));
      if (received !== shown) this.report(`Loading ${module}: ${received} of ${total} MB`);
      shown = received;
    };
    this.onReceived();
    await Promise.all(
      missing.map(async (wheel) => {
        disk.addAll(await this.unpack(wheel), SITE_PACKAGES, wheel.sha256);
        this.installed.add(wheel);
      }),
    );
    this.onReceived = undefined;
    if (!files.mountStdlib()) throw new Error(`${this.stdlibUrl} did not answer.`);
    this.report(`Setting up ${module}…`);
  }

  private get stdlibUrl(): string {
    return this.address(this.contents.stdlib.url);
  }

  /** Gives the wheels that a module still lacks. The page is told, since they take memory. */
  private claim(module: string): Wheel[] {
    const { wheels } = this.contents;
    const wanted = new Set(Object.values(wheels).filter((w) => w.imports.includes(module)));
    for (const wheel of wanted) {
      for (const name of wheel.depends) wanted.add(wheels[name] as Wheel);
    }
    if (wanted.size) send({ type: "holds", module });
    return [...wanted].filter((wheel) => !this.installed.has(wheel));
  }

  private unpack(wheel: Wheel): Promise<Entry[]> {
    const entries = this.unpacked.get(wheel) ?? this.fetchEntries(wheel);
    this.unpacked.set(wheel, entries);
    entries.catch(() => this.unpacked.delete(wheel));
    return entries;
  }

  private async fetchEntries(wheel: Wheel): Promise<Entry[]> {
    const folders = [SITE_PACKAGES, ...wheel.imports.map((name) => `${SITE_PACKAGES}/${name}`)];
    // Packages use much of the standard library.
    const beside = [
      prefetch([this.stdlibUrl]),
      ...folders.map((f) => this.python.bytecode.restore(f)),
    ];
    let received = 0;
    const zip = await download(this.address(wheel.url), (bytes) => {
      received += bytes;
      this.received.set(wheel, received);
      this.onReceived?.();
    });
    const libraries = unzippedEntries(zip, ".so").map(async (unzipping) => {
      const library = await unzipping;
      await compileAhead(library.read());
      return library;
    });
    const entries = [...(await Promise.all(libraries)), ...entriesOf(zip)];
    await Promise.all(beside);
    return entries;
  }
}
