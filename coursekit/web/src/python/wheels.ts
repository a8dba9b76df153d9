// Lays out a package and its dependencies, from the site itself.
import type { Bytecode } from "./bytecode";
import { type Disk, SITE_PACKAGES } from "./disk";
import type { Contents, CourseFiles, Wheel } from "./files";
import { compileAhead } from "./modules";
import { download, prefetch } from "./network";
import { entriesOf, unzippedEntries } from "./zips";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

export class Installer {
  private readonly installed = new Set<Wheel>();

  constructor(
    private readonly python: { disk: Disk; files: CourseFiles; bytecode: Bytecode },
    private readonly contents: Contents,
    private readonly address: (path: string) => string,
    private readonly report: (text: string) => void,
  ) {}

  get modules(): string[] {
    return Object.values(this.contents.wheels).flatMap((wheel) => wheel.imports);
  }

  async install(module: string): Promise<void> {
    const { wheels, stdlib } = this.contents;
    const { disk, files, bytecode } = this.python;
    const wanted = new Set(Object.values(wheels).filter((w) => w.imports.includes(module)));
    for (const wheel of wanted) {
      for (const name of wheel.depends) wanted.add(wheels[name] as Wheel);
    }
    const missing = [...wanted].filter((wheel) => !this.installed.has(wheel));
    const total = missing.reduce((sum, wheel) => sum + wheel.size, 0);
    let received = 0;
    const onChunk = (bytes: number) => {
      const before = megabytes(received);
      received += bytes;
      if (bytes && megabytes(received) === before) return;
      this.report(`Loading ${module}: ${megabytes(received)} of ${megabytes(total)} MB`);
    };
    onChunk(0);
    // Packages use much of the standard library.
    const stdlibHere = prefetch([this.address(stdlib.url)]);
    await Promise.all(
      missing.map(async (wheel) => {
        const restored = wheel.imports.map((name) => bytecode.restore(`${SITE_PACKAGES}/${name}`));
        const zip = await download(this.address(wheel.url), onChunk);
        const libraries = unzippedEntries(zip, ".so").map(async (unzipping) => {
          const library = await unzipping;
          await compileAhead(library.read());
          return library;
        });
        const others = entriesOf(zip);
        disk.addAll([...(await Promise.all(libraries)), ...others], SITE_PACKAGES, wheel.sha256);
        await Promise.all(restored);
        this.installed.add(wheel);
      }),
    );
    await Promise.all([stdlibHere, bytecode.restore(SITE_PACKAGES)]);
    if (!files.mountStdlib()) throw new Error(`${this.address(stdlib.url)} did not answer.`);
    this.report(`Setting up ${module}…`);
  }
}
