// Usage: node scripts/precompile.mjs ARCHIVE
// Bytecode belongs to one Python version, so Pyodide itself must write it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const engine = new URL("../../", import.meta.url);
const pyodide = await loadPyodide({ env: { PYTHONPATH: "/engine" } });
const kernel = readdirSync(new URL("kernel", engine)).filter((name) => name.endsWith(".py"));
pyodide.FS.mkdirTree("/engine/coursekit/kernel");
for (const path of ["__init__.py", ...kernel.map((name) => `kernel/${name}`)]) {
  pyodide.FS.writeFile(`/engine/coursekit/${path}`, readFileSync(new URL(path, engine)));
}
pyodide.runPython("import importlib; importlib.invalidate_caches()");
pyodide.runPython(readFileSync(new URL("staging/precompile.py", engine), "utf8"));
await pyodide.runPythonAsync('await write_archive("/tmp/start-up.zip", "/engine/coursekit")');
writeFileSync(process.argv[2], pyodide.FS.readFile("/tmp/start-up.zip"));
