// Starts Python with the kernel, and passes the page's requests to it.
import { fetchJson } from "../fetching";
import { BYTECODE, Bytecode } from "./bytecode";
import { Chores } from "./chores";
import { Disk, STDLIB } from "./disk";
import { COURSE_FOLDER, type Contents, CourseFiles } from "./files";
import { watchMemory } from "./memory";
import { reuseModules } from "./modules";
import { prefetch } from "./network";
import type { Addresses, Fault, OutputKind, Reply, ToWorker, Work } from "./protocol";
import { send } from "./protocol";
import { connect, relay } from "./relay";
import { startRuntime } from "./runtime";
import { Shelf } from "./shelf";
import { writeUploads } from "./uploads";
import { Installer } from "./wheels";

interface Kernel {
  answer(work: Work): Promise<string>;
  installer: Installer;
}

const chores = new Chores();
let urlsOf: Promise<(names: string[]) => string[]> | undefined;
let filesOfRun: Promise<void> | undefined;
let onBegun: (stream: ReadableStream | undefined) => void;
const begun = new Promise<ReadableStream | undefined>((resolve) => {
  onBegun = resolve;
});

const progress = (text: string) => send({ type: "progress", text });
const resumed = () => send({ type: "resumed" });
const fail = (fault: Fault, error: unknown) =>
  send({ type: "fault", fault, detail: error instanceof Error ? error.message : `${error ?? ""}` });

async function start({ root, image, contents: contentsPath, isEarly }: Addresses): Promise<Kernel> {
  const address = (path: string) => new URL(path, root).href;
  const shelf = new Shelf(root, image.url);
  const listed = fetchJson<Contents>(new URL(contentsPath, root));
  urlsOf = listed.then(
    ({ data }) =>
      (names) =>
        names.flatMap((name) => (data[name] ? [address(data[name].url)] : [])),
    () => () => [],
  );
  const [{ pyodide, keep }, contents] = await Promise.all([
    startRuntime(image, address, shelf, isEarly ? begun : undefined),
    listed,
  ]);
  // A fatal error inside a coroutine would otherwise leave its request unanswered.
  (pyodide as unknown as { _api: { on_fatal: unknown } })._api.on_fatal = (error: unknown) =>
    fail("crash", error);

  const disk = new Disk(pyodide);
  const bytecode = new Bytecode(pyodide, disk, shelf);
  const restored = Promise.all([COURSE_FOLDER, STDLIB].map((folder) => bytecode.restore(folder)));
  const files = new CourseFiles(disk, contents, address, (isWaiting) =>
    isWaiting ? progress("Downloading a file…") : resumed(),
  );
  files.mount((detail) => fail("origin", detail));
  const installer = new Installer({ disk, files, bytecode }, contents, address, progress);
  const { library, live } = contents;
  const settings = JSON.stringify({ library, live, installable: installer.modules });
  const waking = pyodide.pyimport("coursekit.kernel.waking");
  waking.wake(COURSE_FOLDER, BYTECODE, () => files.mountStdlib(), installer.modules, resumed);
  const instance = pyodide.pyimport("coursekit.kernel.page").PageKernel(
    settings,
    (module: string) => installer.install(module).catch((error) => fail("package", error)),
    (kind: OutputKind, content: string) => send({ type: "output", kind, content }),
    () => send({ type: "started" }),
    progress,
    relay,
  );
  await restored;

  const saveBytecode = () => bytecode.save();
  if (keep) chores.add(keep);
  send({ type: "ready" });
  return {
    installer,
    async answer({ request, uploads, connection }) {
      chores.hold();
      await Promise.all([writeUploads(pyodide, `${COURSE_FOLDER}/uploads`, uploads), filesOfRun]);
      connect(connection);
      return instance.answer(request).finally(() => {
        connect(undefined);
        chores.add(saveBytecode);
        chores.release();
      });
    },
  };
}

watchMemory(
  () => send({ type: "grown" }),
  () => fail("memory", ""),
);
reuseModules();
const kernel = start(JSON.parse(self.name)).catch((error) => fail("load", error));

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ("begun" in data) return onBegun(data.begun);
  if ("prefetch" in data) {
    const arrival = urlsOf?.then((urls) => prefetch(urls(data.prefetch)));
    if (data.isForRun) filesOfRun = arrival;
    return;
  }
  if ("imports" in data) {
    const installer = (await kernel)?.installer;
    for (const module of data.imports) chores.add(() => installer?.prepareIfUsedBefore(module));
    return;
  }
  send({ type: "received" });
  const started = await kernel;
  if (!started) return;
  try {
    const reply: Reply = JSON.parse(await started.answer(data));
    send({ type: "reply", reply });
    for (const module of reply.imports ?? []) started.installer.prepare(module);
  } catch (error) {
    fail("crash", error);
  }
};
