import { listed, midSentence, plural, spoken } from "../../rules/words.ts";
import type { Goods } from "../events.ts";
import { guardOf } from "../guard.ts";
import { listGoods } from "../narrate/goods.ts";
import { line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

/** A door is unbarred from the side that is away from the stairs up. */
export type Unlocking = "key" | "picked" | "unbarred" | "forced";

/** An `id` is a dungeon's, but for an inscription, where it is the id in `lore`. XP is for each member. */
export type DelveEvent =
  | {
    readonly type: "dungeon_entered";
    readonly id: string;
    readonly name: string;
    readonly kind: string;
    readonly suitedLevel: number;
    /** Present if the place is beyond the party. */
    readonly warning?: string;
  }
  | { readonly type: "dungeon_left"; readonly name: string }
  | { readonly type: "stairs_taken"; readonly level: number }
  | { readonly type: "floor_reached"; readonly level: number; readonly xp: number }
  | { readonly type: "lock_opened"; readonly how: Unlocking; readonly key?: string }
  | { readonly type: "lock_held"; readonly against: "picking" | "forcing" }
  | { readonly type: "key_found"; readonly key: string }
  | { readonly type: "cache_opened"; readonly name: string; readonly fangs: number; readonly goods: readonly Goods[] }
  | { readonly type: "secret_found"; readonly xp: number }
  | { readonly type: "work_broken_off" }
  | { readonly type: "searched"; readonly found: number }
  | { readonly type: "climbed" | "climb_failed"; readonly name: string }
  | { readonly type: "hazard_met"; readonly passed: boolean; readonly text: string }
  | { readonly type: "inscription_read"; readonly id: string; readonly title: string; readonly xp: number }
  | {
    readonly type: "dungeon_cleared";
    readonly id: string;
    readonly name: string;
    readonly kind: string;
    readonly xp: number;
  };

export const isDelveEvent = guardOf<DelveEvent>({
  dungeon_entered: true,
  dungeon_left: true,
  stairs_taken: true,
  floor_reached: true,
  lock_opened: true,
  lock_held: true,
  key_found: true,
  cache_opened: true,
  secret_found: true,
  work_broken_off: true,
  searched: true,
  climbed: true,
  climb_failed: true,
  hazard_met: true,
  inscription_read: true,
  dungeon_cleared: true,
});

export function keyName(key: string): string {
  return `${spoken(key)} key`;
}

function gain(xp: number): string {
  return xp > 0 ? ` +${xp} XP` : "";
}

function unlockingText(how: Unlocking, key = ""): string {
  switch (how) {
    case "key":
      return `The ${keyName(key)} turns in the lock.`;
    case "picked":
      return "The lock clicks open.";
    case "unbarred":
      return "You draw the bolt from the inside.";
    case "forced":
      return "The lock gives way, and some of what was inside is crushed.";
  }
}

export function narrateDelve(event: DelveEvent): LogLine | undefined {
  switch (event.type) {
    case "dungeon_entered": {
      const { name, suitedLevel, warning } = event;
      return line(
        `You enter ${midSentence(name)}. It suits a party of level ${suitedLevel}.`,
        warning ? "bad" : "notable",
        warning,
      );
    }
    case "dungeon_left":
      return line(`You climb out of ${midSentence(event.name)}.`);
    case "stairs_taken":
      return line(`You take the stairs to floor ${event.level}.`);
    case "floor_reached":
      return line(`You reach floor ${event.level}.${gain(event.xp)}`, "good");
    case "lock_opened":
      return line(unlockingText(event.how, event.key), "good");
    case "lock_held":
      return line(event.against === "picking" ? "This lock is beyond your picking." : "The lock will not give.", "bad");
    case "key_found":
      return line(`You add the ${keyName(event.key)} to your key ring.`, "notable");
    case "cache_opened": {
      const { name, fangs, goods } = event;
      const found = [...fangs > 0 ? [plural(fangs, "fang")] : [], ...goods.map((one) => listGoods([one]))];
      return line(`${name}: ${found.length > 0 ? `you take ${listed(found)}` : "nothing of worth"}.`, "good");
    }
    case "secret_found":
      return line(`You find a secret door.${gain(event.xp)}`, "notable");
    case "work_broken_off":
      return line("Something is coming, and you break off.", "bad");
    case "searched":
      return event.found > 0 ? undefined : line("You search the walls nearby, and find no way through.");
    case "climbed":
      return line(`You climb across the ${event.name}.`, "good");
    case "climb_failed":
      return line(`The ${event.name} cannot be crossed here. You will have to go round.`, "bad");
    case "hazard_met":
      return line(event.text, event.passed ? "good" : "bad");
    case "inscription_read":
      return line(`You read “${event.title}”.${gain(event.xp)}`, event.xp > 0 ? "good" : "plain");
    case "dungeon_cleared":
      return line(`${event.name} is cleared.${gain(event.xp)}`, "notable");
  }
}
