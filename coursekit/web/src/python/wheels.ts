// Installs a package and its dependencies through micropip, from the site itself.
import type { PyodideAPI } from "pyodide";
import { type Contents, download, STDLIB, type Wheel } from "./files";
import type { FromWorker } from "./protocol";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
const restartClock = () => postMessage({ type: "resumed" } satisfies FromWorker);

export class Installer {
  private readonly installed = new Set<Wheel>();

  constructor(
    private readonly pyodide: PyodideAPI,
    private readonly contents: Contents,
    private readonly address: (path: string) => string,
    private readonly report: (text: string) => void,
  ) {}

  get modules(): string[] {
    return Object.values(this.contents.wheels).flatMap((wheel) => wheel.imports);
  }

  async install(module: string): Promise<void> {
    const { wheels } = this.contents;
    const wanted = new Set(Object.values(wheels).filter((w) => w.imports.includes(module)));
    for (const wheel of wanted) {
      for (const name of [...wheel.depends, "micropip"]) wanted.add(wheels[name] as Wheel);
    }
    const missing = [...wanted].filter((wheel) => !this.installed.has(wheel));
    const total = missing.reduce((sum, wheel) => sum + wheel.size, 0);
    let received = 0;
    const onChunk = (bytes: number) => {
      received += bytes;
      this.report(`Loading ${module}: ${megabytes(received)} of ${megabytes(total)} MB`);
    };
    onChunk(0);
    const paths: string[] = [];
    await Promise.all(
      missing.map(async (wheel) => {
        const bytes = await this.fetchWheel(wheel, onChunk);
        if (wheel === wheels.micropip)
          return this.pyodide.unpackArchive(bytes, "wheel", { extractDir: this.sitePackages });
        paths.push(`/tmp/${wheel.file_name}`);
        this.pyodide.FS.writeFile(`/tmp/${wheel.file_name}`, bytes);
      }),
    );
    this.report(`Setting up ${module}…`);
    // Packages use much of the standard library. A failed download should be reported here.
    this.pyodide.FS.close(this.pyodide.FS.open(STDLIB, "r"));
    await this.pyodide.runPythonAsync(
      "import importlib; importlib.invalidate_caches()\n" +
        "import micropip; await micropip.install(files, deps=False)",
      { globals: this.pyodide.toPy({ files: paths.map((path) => `emfs:${path}`) }) },
    );
    for (const path of paths) this.pyodide.FS.unlink(path);
    if (!this.installed.size)
      this.pyodide.pyimport("coursekit.kernel.page").excuse_imports(this.modules, restartClock);
    for (const wheel of missing) this.installed.add(wheel);
  }

  private get sitePackages(): string {
    return this.pyodide.pyimport("sysconfig").get_path("purelib");
  }

  private async fetchWheel(wheel: Wheel, onChunk: (bytes: number) => void): Promise<Uint8Array> {
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, controller) {
        onChunk(chunk.length);
        controller.enqueue(chunk);
      },
    });
    const { body } = await download(this.address(wheel.url));
    return new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
  }
}
