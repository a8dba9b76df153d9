// A rating sheet: one item at a time, rated with a key or a button, and saved at once.
import { all, asOneTabStop, onAction, one, saveFile, setAvailable } from "../dom";
import { manifest } from "../manifest";
import { noteId, ratingIds, sheetText } from "../progress/sheets";
import { Item, type PageContext, store } from "../progress/store";
import { Draft, fieldOf } from "./draft";
import { Notices } from "./notices";

export function mountSheet(root: HTMLElement, context: PageContext): void {
  const sheet = new Item(root.dataset.sheet ?? "", context);
  const ratings = ratingIds(sheet.id).map((id) => new Item(id, context));
  const cards = all(root, "[data-item]");
  const choices = all(root, "[data-choice]");
  const strip = all(root, ".ck-strip button");
  const scores = () => ratings.map(({ record }) => record.text ?? "");
  const rate = cards.map((card, index) => mountCard(card, ratings[index] as Item, context));
  let at = Math.max(0, scores().indexOf(""));

  const show = (fromOtherTab = false) => {
    const given = scores();
    const rated = given.filter(Boolean).length;
    for (const [index, card] of cards.entries()) card.hidden = index !== at;
    for (const choice of choices) choice.ariaPressed = `${choice.dataset.choice === given[at]}`;
    for (const [index, stop] of strip.entries()) {
      stop.textContent = given[index] ?? "";
      stop.ariaLabel = `Item ${index + 1}: ${given[index] || "not rated"}`;
      stop.ariaCurrent = `${index === at}`;
    }
    setAvailable(root, "previous", at > 0);
    setAvailable(root, "next", at < cards.length - 1);
    setAvailable(root, "download", sheetText(sheet.id) !== "");
    one(root, ".ck-status").textContent = `${rated} of ${cards.length} rated`;
    const isComplete = rated === cards.length;
    root.toggleAttribute("data-complete", isComplete);
    one(root, ".ck-badge").textContent = isComplete ? "✓ Done" : "";
    // Another tab may be half way through erasing everything.
    if (isComplete && !fromOtherTab && !sheet.record.passed) sheet.update({ passed: true });
  };
  const goTo = (index: number) => {
    at = Math.min(index, cards.length - 1);
    show();
    cards[at]?.scrollIntoView({ block: "nearest" });
  };

  for (const choice of choices) {
    choice.addEventListener("click", () => {
      rate[at]?.(choice.dataset.choice ?? "");
      goTo(at + 1);
    });
  }
  root.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey, repeat }) => {
    if (ctrlKey || metaKey || altKey || repeat) return;
    if (!(target instanceof HTMLInputElement))
      choices.find((c) => c.dataset.choice === key)?.click();
    else if (key === "Enter") root.focus({ preventScroll: true });
  });
  for (const [index, stop] of strip.entries()) stop.addEventListener("click", () => goTo(index));
  asOneTabStop(strip);
  onAction(root, "previous", () => goTo(at - 1));
  onAction(root, "next", () => goTo(at + 1));
  onAction(root, "download", () =>
    saveFile(manifest.sheets[sheet.id]?.file ?? "", sheetText(sheet.id)),
  );
  store.watch(context.left, (_, fromOtherTab) => show(fromOtherTab));
}

/** Keep an item's note and rating saved, and return the way to rate it. */
function mountCard(card: HTMLElement, rating: Item, context: PageContext): (key: string) => void {
  const [forNote, forRating] = all(card, ".ck-notices").map((area) => new Notices(area)) as [
    Notices,
    Notices,
  ];
  const input = one<HTMLInputElement>(card, ".ck-field");
  const note = new Draft(new Item(noteId(rating.id), context), "", fieldOf(input), forNote);
  input.addEventListener("input", () => note.save());
  const chosen = { text: rating.record.text ?? "" };
  const draft = new Draft(rating, "", chosen, forRating);
  return (key) => {
    chosen.text = key;
    draft.save();
  };
}
