// Quizzes: choose one, choose several, predict a number, or answer in your own words.
import { all, onAction, one } from "../dom";
import { type Change, Item, type PageContext } from "../progress/store";
import { Draft, fieldOf } from "./draft";
import { Notices } from "./notices";

interface Marking {
  state: "passed" | "failed" | "done";
  status: string;
  /** A prediction or an open answer is complete once it is given, right or not. */
  complete: boolean;
}

interface Question {
  /** Mark the present answer, or say why it cannot be marked. */
  mark(): Marking | string;
  show(record: Change, revealed: boolean): void;
  reset(): void;
}

export function mountQuiz(root: HTMLElement, context: PageContext): void {
  const item = new Item(root.dataset.quiz ?? "", context);
  const status = one(root, ".ck-status");
  const question = root.querySelector(".ck-choice") ? choices(root, item) : written(root, item);

  const check = () => {
    const marking = question.mark();
    if (typeof marking === "string") status.textContent = marking;
    else item.update({ answered: true, passed: item.record.passed || marking.complete });
  };
  onAction(root, "check", check);
  onAction(root, "reset", question.reset);
  root.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) check();
  });

  item.watch(() => {
    const { record } = item;
    question.show(record, false);
    const marking = record.answered ? question.mark() : "";
    const isMarked = typeof marking !== "string";
    question.show(record, isMarked);
    root.dataset.state = isMarked ? marking.state : "idle";
    status.textContent = isMarked ? marking.status : "";
    root.toggleAttribute("data-complete", record.passed ?? false);
    one(root, ".ck-badge").textContent = record.passed ? "✓ Done" : "";
  });
}

function choices(root: HTMLElement, item: Item): Question {
  const options = all(root, ".ck-choice").map((choice) => ({
    input: one<HTMLInputElement>(choice, "input"),
    feedback: one(choice, ".ck-reveal"),
    right: choice.dataset.right === "true",
  }));
  const picked = () => options.filter(({ input }) => input.checked);
  const isRight = () => options.every(({ input, right }) => input.checked === right);
  root.addEventListener("change", () =>
    item.update({ chosen: picked().map(({ input }) => input.value), answered: false }),
  );
  return {
    mark() {
      if (!picked().length) return "Choose an answer first.";
      if (isRight()) return { state: "passed", status: "Right", complete: true };
      const onlyMissing = picked().every(({ right }) => right);
      const status = onlyMissing ? "Right so far, but there is more." : "Not yet. Try again.";
      return { state: "failed", status, complete: false };
    },
    show({ chosen }, revealed) {
      for (const { input } of options) input.checked = chosen?.includes(input.value) ?? false;
      // Once it is solved, the reasons against the other choices are worth reading too.
      for (const { input, feedback } of options) {
        feedback.hidden = !(revealed && (input.checked || isRight()));
      }
    },
    reset: () => void item.clear(),
  };
}

function written(root: HTMLElement, item: Item): Question {
  const input = one<HTMLInputElement | HTMLTextAreaElement>(root, ".ck-field");
  const draft = new Draft(item, "", fieldOf(input), new Notices(one(root, ".ck-notices")));
  const isNumber = root.dataset.kind === "number";
  input.addEventListener("input", () => {
    draft.save();
    if (isNumber) item.update({ answered: false });
  });
  return {
    mark() {
      if (!input.value.trim()) return "Write your answer first.";
      if (isNumber)
        return markNumber(input.value, Number(root.dataset.answer), Number(root.dataset.within));
      return { state: "done", status: "Compare your answer with ours.", complete: true };
    },
    show(_, revealed) {
      one(root, ".ck-reveal").hidden = !revealed;
    },
    reset: () => draft.reset(),
  };
}

function markNumber(typed: string, answer: number, within: number): Marking | string {
  const text = typed.replace(/[\s%]/g, "").replace("−", "-");
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    return `Is that ${text.replace(",", "")} or ${text.replace(",", ".")}? Type it without the comma.`;
  }
  const guess = /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : NaN;
  if (Number.isNaN(guess)) return "Type a number, such as 7 or 0.25.";
  // The margin absorbs binary rounding: 0.3 - 0.1 is not quite 0.2.
  if (Math.abs(guess - answer) <= within + 1e-9 * Math.abs(answer)) {
    return { state: "passed", status: within ? "Close enough" : "Right", complete: true };
  }
  return {
    state: "failed",
    status: `Your prediction was too ${guess > answer ? "high" : "low"}.`,
    complete: true,
  };
}
