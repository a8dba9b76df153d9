// Keeps a text field and its stored record in step, and never drops a version of the text.
import { currentVersion, distinct, type Version } from "../progress/record";
import type { Item } from "../progress/store";
import type { Notices } from "./notices";

export function fieldOf(input: { value: string }): { text: string } {
  return {
    get text() {
      return input.value;
    },
    set text(value) {
      input.value = value;
    },
  };
}

export class Draft {
  /** The stored text that the field last agreed with. */
  private seen?: string;
  /** Imported texts that have not been run. The editor's undo can bring one back. */
  private readonly unread = new Set<string>();

  constructor(
    private readonly item: Item,
    private readonly starter: string,
    private readonly field: { text: string },
    private readonly notices: Notices,
  ) {
    item.watch((fromOtherTab) => this.show(fromOtherTab));
  }

  save(): void {
    const { record } = this.item;
    const text = this.field.text === this.starter ? undefined : this.field.text;
    // A tab that slept through another's change must not write over it.
    const missed = record.text === this.seen ? [] : currentVersion(record);
    const isDraft = text !== undefined;
    this.notices.hide("undo", "tab");
    this.item.update({
      text,
      starter: isDraft ? (record.starter ?? this.starter) : undefined,
      imported: (isDraft && (record.imported || this.unread.has(text))) || undefined,
      kept: distinct([...(record.kept ?? []), ...missed], text),
    });
  }

  reset(): void {
    const { text } = this.item.record;
    const undo = this.item.clear();
    if (text === undefined) return;
    this.notices.hide("undo", "tab");
    this.notices.show("undo", "Back to the start.", {
      Undo: () => {
        this.notices.hide("undo");
        undo();
      },
    });
  }

  private show(fromOtherTab: boolean): void {
    const { text, starter, kept, imported } = this.item.record;
    if (text !== undefined) this.unread[imported ? "add" : "delete"](text);
    this.seen = text;
    if (this.field.text !== (text ?? this.starter)) {
      this.field.text = text ?? this.starter;
      if (fromOtherTab) this.notices.show("tab", "Updated with your change from another tab.");
    }

    if (text === undefined || (starter ?? this.starter) === this.starter)
      this.notices.hide("starter");
    else {
      this.notices.show(
        "starter",
        "The starting code has changed since you edited it. Your draft is still here.",
        {
          "Use the new code": () => this.swapIn(undefined),
          "Keep my draft": () => this.item.update({ starter: this.starter }),
        },
      );
    }

    const other = kept?.[0];
    if (!other) this.notices.hide("kept");
    else {
      const message = other.unreadable
        ? "What was saved here could not be read. It is kept below."
        : "Another version of your work is kept below.";
      const actions = {
        "Swap it in": () => this.swapIn(other),
        Discard: () =>
          this.item.update({ kept: distinct(this.item.record.kept ?? [], other.text) }),
      };
      this.notices.show("kept", message, actions, other.text);
    }
  }

  /** Show a kept version, or the starter, and keep what was in the field. */
  private swapIn(version: Version | undefined): void {
    const { record } = this.item;
    this.item.update({
      text: version?.text,
      imported: version?.imported,
      starter: version && this.starter,
      kept: distinct([...(record.kept ?? []), ...currentVersion(record)], version?.text),
    });
  }
}
