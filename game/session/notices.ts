/** Short messages across the top of the window. */
import { type Signal, signal } from "@preact/signals";
import type { GameEvent, View } from "@theriapolis/core";
import { narrate } from "../../core/play/narrate/narrate.ts";
import type { LogLine } from "../../core/play/state.ts";

export interface Notice {
  readonly text: string;
  readonly detail?: string;
  readonly tone: LogLine["tone"];
}

const SHOWN_MS = { plain: 2200, good: 3000, bad: 4500, notable: 5000 };
const MOST_SHOWN = 3;
/** The log has everything. These are worth looking up for. */
const HEADLINES: readonly GameEvent["type"][] = [
  "discovered",
  "foe_sighted",
  "ambushed",
  "unnoticed",
  "level_due",
  "levelled",
  "footsore",
  "gear_wore",
  "mended",
  "refitted",
  "rested",
  "land_burnt",
];

export function noticeOf(event: GameEvent, { creatures, over }: View): Notice | undefined {
  if (!HEADLINES.includes(event.type) || over) return undefined;
  const find = (id: string) => creatures.find((creature) => creature.id === id);
  return narrate(event, { nameOf: (id) => find(id)?.name ?? "Someone", inParty: (id) => find(id)?.side === "party" });
}

export class Notices {
  readonly shown: Signal<readonly Notice[]> = signal([]);

  /** Says why something was not done. */
  tell(text: string): void {
    this.post({ text, tone: "plain" });
  }

  post(notice: Notice): void {
    this.shown.value = [...this.shown.value.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN);
    setTimeout(() => this.shown.value = this.shown.value.filter((other) => other !== notice), SHOWN_MS[notice.tone]);
  }
}
