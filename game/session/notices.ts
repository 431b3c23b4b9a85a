/** Short messages across the top of the window. */
import { withKeys } from "../input/bindings.ts";
import { worded } from "../input/touch.ts";
import { effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import type { GameEvent, View } from "@theriapolis/core";
import { sum } from "../../core/math/dice.ts";
import { narrate } from "../../core/play/narrate/narrate.ts";
import type { LogLine } from "../../core/play/state.ts";
import type { Look } from "../../core/rules/content.ts";
import { listed } from "../../core/rules/words.ts";
import { FEATURES } from "./features/features.ts";

export interface Notice {
  readonly text: string;
  readonly detail?: string;
  readonly tone: LogLine["tone"];
  /** Whether it waits for any dialog to close before its time starts, and is the last to be crowded out. */
  readonly waits?: boolean;
  /** Whether it stays until the party next does something, for a player who looked away during a long walk. */
  readonly stays?: boolean;
  /** The portrait of the foe whose entrance it is. */
  readonly banner?: Look;
}

const SHOWN_MS = { plain: 2200, good: 3000, bad: 4500, notable: 5000 };
const READING_MS_PER_LETTER = 60;
const MOST_SHOWN = 3;
/** The log has everything. These are worth looking up for. */
const HEADLINES: readonly GameEvent["type"][] = [
  "discovered",
  "foe_sighted",
  "ambushed",
  "unnoticed",
  "level_due",
  "footsore",
  "mended",
  "refitted",
  "rested",
  "land_burnt",
  "repute_felt",
  "deed_done",
  "found_nothing",
  "warned_off",
  "challenged",
  "reported",
  "taken_in",
  "fine_paid",
  "plea_heard",
  "jailed",
  "fled_arrest",
  "bounty_told",
  "alms_given",
  "trail_ended",
  "nose_warned",
];

function headlineOf(event: GameEvent, { creatures, journey, forcedMarch }: View): Notice | undefined {
  const isStrain = journey && event.type === "condition_gained" && event.harmful;
  const isHeadline = HEADLINES.includes(event.type) || FEATURES.some((one) => one.headlines?.includes(event.type));
  if (!isHeadline && !isStrain) return undefined;
  const find = (id: string) => creatures.find((creature) => creature.id === id);
  const told = narrate(event, {
    nameOf: (id) => find(id)?.name ?? "Someone",
    inParty: (id) => find(id)?.side === "party",
  });
  const mayCamp = event.type === "footsore" && journey && forcedMarch;
  if (!told || !mayCamp) return told;
  const how = worded(withKeys("[march] makes camp"), "Turn Forced march off to make camp");
  return { ...told, detail: `${told.detail} · ${how}` };
}

/** One notice for all the levels that a command brought, since a party's would crowd each other out. */
function levelsGained(events: readonly GameEvent[], { party }: View): Notice | undefined {
  const levels = events.filter((event) => event.type === "levelled");
  const risen = party.flatMap(({ id, name }) => {
    const own = levels.filter(({ who }) => who === id);
    const gains = [`+${sum(own.map(({ hp }) => hp))} health`, ...own.flatMap(({ gains }) => gains)].join(", ");
    return own.length > 0 ? [{ name, level: own.at(-1)!.level, gains }] : [];
  });
  const [first, second] = risen;
  if (!first) return undefined;
  const words = second
    ? {
      text: `${listed(risen.map(({ name }) => name))} level up.`,
      detail: risen.map(({ name, level, gains }) => `${name}, level ${level}: ${gains}`).join("\n"),
    }
    : { text: `${first.name} reaches level ${first.level}.`, detail: first.gains };
  return { ...words, tone: "notable", waits: events.some(({ type }) => type === "rested") };
}

/** One notice for all that a command put in the journal. A talk shows what is learnt in it, so only markers count then. */
function factsNoted(events: readonly GameEvent[], { talk }: View): Notice | undefined {
  const noted = events.filter((event) => event.type === "noted")
    .filter(({ isNew, isMarked }) => isMarked || isNew && !talk.conversation);
  const [first] = noted;
  if (!first || events.some(({ type }) => type === "examined" || type === "deed_done")) return undefined;
  const more = noted.length > 1 ? ` (and ${noted.length - 1} more)` : "";
  const text = noted.some(({ isMarked }) => isMarked) ? "Marked on your map" : "Noted in your journal";
  return { text, detail: first.text + more, tone: "good" };
}

/** Of the steps that a quest takes at once, only the last still matters. */
function overtakes(later: GameEvent, event: GameEvent): boolean {
  const isStep = event.type === "quest_moved" || event.type === "objective_met";
  return isStep && (later.type === "scene_opened" || later.type === "quest_moved" && later.quest === event.quest);
}

/** A scene's card tells what came of a choice, so only a quest that it began is left to say. */
export function noticesOf(events: readonly GameEvent[], view: View): Notice[] {
  if (view.over) return [];
  if (events.some((event) => event.type === "scene_answered" && event.result.length > 0)) {
    return events.flatMap((event) => event.type === "quest_begun" && headlineOf(event, view) || []);
  }
  const news = events.filter((event, index) => !events.slice(index + 1).some((later) => overtakes(later, event)));
  return [...news.map((event) => headlineOf(event, view)), levelsGained(events, view), factsNoted(events, view)]
    .flatMap((one) => one ?? []);
}

export class Notices {
  readonly shown: Signal<readonly Notice[]> = signal([]);
  onTell: (() => void) | undefined;

  /** `cover` has a value while a dialog hides the notices. */
  constructor(readonly cover: ReadonlySignal<unknown>) {}

  /** Says why something was not done. */
  tell(text: string): void {
    this.onTell?.();
    this.post({ text, tone: "plain" });
  }

  /** The party has done something. */
  moveOn(): void {
    this.#takeDown(({ stays }) => stays === true);
  }

  lowerBanners(): void {
    this.#takeDown(({ banner }) => banner !== undefined);
  }

  /** For news that can wait until there is no other, and no dialog. */
  postWhenQuiet(notice: Notice): void {
    const stop = effect(() => {
      if (this.shown.value.length > 0 || this.cover.value) return;
      untracked(() => this.post(notice));
      queueMicrotask(() => stop());
    });
  }

  /** A foe's entrance is large, and clears away whatever else would push it down over the fight. */
  post(notice: Notice): void {
    const kept = this.shown.value.filter(({ text, banner }) => text !== notice.text && (banner || !notice.banner));
    const all = [...kept, notice];
    const oldest = all.length > MOST_SHOWN ? all.find(({ waits }) => !waits) ?? all[0] : undefined;
    this.shown.value = all.filter((other) => other !== oldest);
    if (notice.stays) return;
    const shownMs = Math.max(SHOWN_MS[notice.tone], READING_MS_PER_LETTER * (notice.detail?.length ?? 0));
    const stop = effect(() => {
      if (notice.waits && this.cover.value) return;
      const timer = setTimeout(() => {
        this.shown.value = this.shown.value.filter((other) => other !== notice);
        stop();
      }, shownMs);
      return () => clearTimeout(timer);
    });
  }

  #takeDown(isStale: (notice: Notice) => boolean): void {
    const shown = this.shown.peek();
    if (shown.some(isStale)) this.shown.value = shown.filter((notice) => !isStale(notice));
  }
}
