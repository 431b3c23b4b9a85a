import { signal } from "@preact/signals";
import { assertEquals } from "@std/assert";
import { type GameEvent, observe } from "../../../core/mod.ts";
import { Notices, noticesOf } from "../../../game/session/notices.ts";
import { enlist, inField } from "../../support/skirmish.ts";

function levelled(who: string, level: number, ...gains: string[]): GameEvent {
  return { type: "levelled", who, level, hp: 5, hitDie: 5, gains };
}

Deno.test("all the levels of one rest share a notice, which names what was gained", () => {
  const game = inField();
  const [first, second] = [enlist(game).id, enlist(game).id];
  const events = [levelled(first, 2, "Parry"), levelled(first, 3, "STR +2"), levelled(second, 2)];
  assertEquals(noticesOf(events, observe(game)).map(({ detail }) => detail), [
    `${first}, level 3: +10 health, Parry, STR +2\n${second}, level 2: +5 health`,
  ]);
});

Deno.test("an affliction is a notice only on a journey, where the tokens are too small to show it", () => {
  const view = observe(inField());
  const events: GameEvent[] = [{ type: "condition_gained", who: view.hero.id, condition: "Weary", harmful: true }];
  assertEquals(noticesOf(events, view), []);
  assertEquals(noticesOf(events, { ...view, journey: [] }).map(({ text }) => text), [
    `${view.hero.name} is now Weary.`,
  ]);
});

Deno.test("a quest's last step is its only notice, and there is none for what a scene's card tells", () => {
  const view = observe(inField());
  const steps = ["First.", "Second."].map((text): GameEvent => ({
    type: "quest_moved",
    quest: "q",
    title: "Q",
    isContract: false,
    text,
  }));
  assertEquals(noticesOf(steps, view).map(({ text }) => text), ["Second."]);
  assertEquals(
    noticesOf([{ type: "scene_answered", title: "Q", prompt: "Go.", result: ["Gone."] }, ...steps], view),
    [],
  );
});

Deno.test("a notice that stays sets no timer, and goes when the party moves on", () => {
  const notices = new Notices(signal());
  notices.post({ text: "You do not find them here.", tone: "bad", stays: true });
  assertEquals(notices.shown.value.length, 1);
  notices.moveOn();
  assertEquals(notices.shown.value, []);
});
