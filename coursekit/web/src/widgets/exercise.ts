// An exercise: Run, Check, and the step that the learner is on.
import { all, one } from "../dom";
import { manifest } from "../manifest";
import type { PageContext } from "../progress/store";
import { type Ask, Interrupted } from "../python/client";
import { loadChecks, mountHelp } from "./help";
import { type Ending, endingOf, Workspace } from "./workspace";

/** The step on record while the latest Check is a pass. */
const SOLVED = 0;

export function mountExercise(root: HTMLElement, context: PageContext): void {
  const id = root.dataset.exercise ?? "";
  const steps = all<HTMLDetailsElement>(root, ".ck-step");
  const lastStep = Math.max(1, steps.length);
  const space: Workspace = new Workspace(root, context, {
    id,
    label: `Python code, exercise ${root.querySelector(".ck-title")?.textContent ?? id}`,
    onRun: () => space.perform(run),
    onCheck: () => space.perform(check),
  });
  const { item, editor, output } = space;
  const currentStep = () =>
    item.record.step === SOLVED ? lastStep : Math.min(item.record.step ?? 1, lastStep);

  async function run(ask: Ask): Promise<Ending | undefined> {
    const reply = await space.execute(ask, { type: "run", source: editor.text });
    return reply.again ? undefined : endingOf(reply);
  }

  async function check(ask: Ask): Promise<Ending | undefined> {
    const source = editor.text;
    const checks = await loadChecks(id).catch((error) => {
      throw new Interrupted("package", error.message);
    });
    const request = { type: "check" as const, source, checks: checks.source };
    const reply = await space.execute(ask, request, manifest.checkSeconds);
    if (reply.again) return undefined;
    if (reply.ok) {
      output.announce("Passed. Your code gave the right result on every test.");
      item.update({ passed: true, step: SOLVED, solutionShown: true });
      return ["passed", "Passed"];
    }
    const before = currentStep();
    const step = reply.step || before;
    if (step > before) {
      const title = steps[step - 1]?.querySelector("summary")?.textContent.trim();
      output.announce(`Step ${step - 1} passed. Next is step ${step}: ${title}`);
    }
    item.update({ step });
    if (!steps.length) return ["failed", "Not yet"];
    return ["failed", `${step > before ? "On to" : "Not yet:"} step ${step} of ${lastStep}`];
  }

  let shown = "";
  item.watch(() => {
    const everPassed = item.record.passed ?? false;
    // Reset keeps the pass on record, and starts the exercise again.
    const passed = everPassed && item.record.step === SOLVED;
    const step = currentStep();
    if (shown === `${everPassed} ${passed} ${step}`) return;
    const isFirstShow = shown === "";
    shown = `${everPassed} ${passed} ${step}`;
    root.toggleAttribute("data-complete", everPassed);
    const progress = steps.length ? `Step ${step} of ${lastStep}` : "";
    one(root, ".ck-badge").textContent = everPassed ? "✓ Passed" : progress;
    if (space.state !== "running") space.setState(passed ? "passed" : "idle", "");

    const toolbar = one(root, ".ck-toolbar");
    const top = toolbar.getBoundingClientRect().top;
    for (const [index, details] of steps.entries()) {
      details.toggleAttribute("data-done", passed || index + 1 < step);
      details.open = index + 1 === step;
    }
    // Steps differ in height, and the buttons should stay under the learner's hand.
    if (!isFirstShow && root.contains(document.activeElement)) {
      scrollBy(0, toolbar.getBoundingClientRect().top - top);
    }
  });
  mountHelp(root, space, currentStep);
}
