// A lesson's cells. They share variables, so running one may run earlier ones first.
import { savesData } from "../connection";
import { all, count, onAction, onApproach, saveFile } from "../dom";
import { Item, type PageContext } from "../progress/store";
import { type Ask, python } from "../python/client";
import { type Ending, endingOf, Workspace } from "./workspace";

export function mountCells(roots: HTMLElement[], context: PageContext): void {
  const cells: Workspace[] = roots.map((root, index) => {
    const cell: Workspace = new Workspace(root, context, {
      id: root.dataset.cell ?? "",
      label: `Python code, cell ${index + 1}`,
      onRun: () => cell.perform((ask) => run(cell, index, ask)),
    });
    // Run first, so that the file is what the code in the editor prints.
    onAction(root, "download", async () => {
      if (cell.item.record.imported) {
        cell.notices.show("run", "This cell holds imported code. Read it, then run it yourself.");
        return;
      }
      await cell.perform((ask) => run(cell, index, ask));
      if (cell.state !== "done") return;
      const printed = all(root, ".ck-stdout").map((text) => text.textContent);
      if (root.querySelector(".ck-cut"))
        cell.notices.show("run", "The output was cut short, so no file was saved. Print less.");
      else saveFile(root.dataset.download ?? "", printed.join(""));
    });
    if (!savesData()) onApproach(root, () => python.prefetch([root]));
    if (root.dataset.after) {
      const prediction = new Item(root.dataset.after, context);
      prediction.watch(() => root.toggleAttribute("data-veiled", !prediction.record.passed));
    }
    return cell;
  });

  async function run(cell: Workspace, index: number, ask: Ask): Promise<Ending | undefined> {
    // Read together, so that what runs is exactly the text that was found not to be imported.
    const sources = cells.slice(0, index + 1).map(({ editor }) => editor.text);
    const imported = cells.map(({ item }) => item.record.imported);
    const request = (at: number) => ({
      type: "cell" as const,
      index: at,
      source: sources[at] ?? "",
    });
    const blockedBy = (at: number, why: string): Ending => {
      const show = () => roots[at]?.focus();
      cell.notices.show("run", `This cell needs cell ${at + 1}, ${why}`, {
        "Go to that cell": show,
      });
      return ["error", "Not run"];
    };

    const plan = await ask({ type: "plan", sources }, cell.listener());
    if (plan.again) return undefined;
    const { first = [], required = [] } = plan;
    const unread = [...first, index].find((at) => imported[at]);
    if (unread !== undefined) {
      return blockedBy(unread, "which holds imported code. Read that code, then run it yourself.");
    }
    const running = [...first, index].map((at) => roots[at] as HTMLElement);
    python.prefetch([...all(document, "[data-setup]"), ...running], true);
    for (const at of first) {
      const reply = await (cells[at] as Workspace).runFor(cell, ask, request(at));
      if (reply.again) return undefined;
      if (reply.ok || roots[at]?.hasAttribute("data-raises")) continue;
      if (required.includes(at))
        return blockedBy(at, "which has an error. Fix or reset that cell first.");
      cell.notices.show(
        "run",
        `Cell ${at + 1} uses the same variables and ended in an error, which may affect this result.`,
      );
    }
    const reply = await cell.execute(ask, request(index));
    if (reply.again) return undefined;
    const note = `Done. It needed ${count(first.length, "earlier cell")} to run first.`;
    return reply.ok && first.length ? ["done", note] : endingOf(reply);
  }
}
