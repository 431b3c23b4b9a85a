import { assert, assertEquals, assertNotEquals } from "@std/assert";
import type { Game, GameEvent } from "../../../../core/mod.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { disguise } from "../../../../core/play/scent/preparations.ts";
import { type MonologueDef, type Trigger, TRIGGERS } from "../../../../core/play/senses/content.ts";
import { firstSensesState } from "../../../../core/play/senses/mod.ts";
import { think } from "../../../../core/play/senses/monologue.ts";
import { sceneOf } from "../../../../core/play/surroundings/scene.ts";
import { placeNear } from "../../../../core/play/surroundings/placing.ts";
import { introduce } from "../../../../core/society/people/acquaintance.ts";
import { stir } from "../../../../core/society/people/minds.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { DAY, HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { content } from "../../../support/content.ts";
import { ofType } from "../../../support/events.ts";
import { must, settle, startGame, startInField, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { residents, skipTo } from "../../../support/townsfolk.ts";
import { inside, stand, walkOff } from "./scenes.ts";

const ORIGIN = { origin: "detective" };
const groups = [...content.monologue.values()];

/** Content in which the hero has thoughts on one trigger alone, and on one subject if that is given. */
function thinkingOnly(trigger: Trigger, about?: string): typeof content {
  const def: MonologueDef = { id: "only", ...ORIGIN, trigger, about, once: false, lines: ["Hm."] };
  return { ...content, monologue: new Map([[def.id, def]]) };
}

function triggersOf(events: readonly GameEvent[]): Trigger[] {
  return ofType(events, "thought").map(({ trigger }) => trigger);
}

function enter(game: Game, purpose: string): readonly GameEvent[] {
  const to = inside(game, purpose);
  placeNear(sceneOf(game, [to]), heroOf(game), to, 4);
  return settle(game);
}

function meeting(trigger: Trigger, about?: string): [Game, Person] {
  const game = startInField(ORIGIN, thinkingOnly(trigger, about));
  // The game began in a town, where the hero may have had the thought already.
  Object.assign(game.state.senses, firstSensesState());
  return [game, present(residents(game).find(({ tier, tells }) => tier === 3 && tells.length > 0))];
}

Deno.test("each origin has 70 lines or more of its own, over all nine triggers", () => {
  const lines = groups.flatMap(({ lines }) => lines);
  assertEquals(new Set(lines).size, lines.length);
  for (const origin of content.origins.keys()) {
    const own = groups.filter((def) => def.origin === origin);
    assert(own.flatMap(({ lines }) => lines).length >= 70);
    assertEquals(new Set(own.map(({ trigger }) => trigger)), new Set(Object.keys(TRIGGERS)));
  }
});

Deno.test("a first visit brings a thought, and so does a return after four hours, but not a sooner one", () => {
  assertEquals(triggersOf(enter(startGame(ORIGIN, worldOf(), thinkingOnly("enter_location", "inn")), "inn")), [
    "enter_location",
  ]);
  const game = startGame(ORIGIN, worldOf(), thinkingOnly("return_visit", "inn"));
  for (const purpose of ["inn", "tavern", "inn", "tavern"]) assertEquals(triggersOf(enter(game, purpose)), []);
  game.state.clock += 4 * HOUR;
  assertEquals(triggersOf(enter(game, "inn")), ["return_visit"]);
});

Deno.test("meeting someone, parting from them and waiting each bring a thought", () => {
  for (const trigger of ["observe_npc", "post_conversation", "time_idle"] as const) {
    const [game, person] = meeting(trigger);
    stand(game, person, 2);
    const steps = [
      settle(game),
      must(game, { type: "talk", person: person.id }),
      must(game, { type: "end_talk" }),
      must(game, { type: "wait" }),
    ];
    const due = { observe_npc: 0, post_conversation: 2, time_idle: 3 }[trigger];
    assertEquals(steps.map(triggersOf), steps.map((_, index) => index === due ? [trigger] : []));
  }
});

Deno.test("listening in a tavern brings thoughts on sounds, on talkers and on what is learnt", () => {
  for (const trigger of ["hear_sound", "witness_interaction", "discover_evidence"] as const) {
    const game = startGame(ORIGIN, worldOf(), thinkingOnly(trigger));
    skipTo(game, 19);
    const events = [enter(game, "tavern"), ...Array.from({ length: 40 }, () => must(game, { type: "listen" }))].flat();
    assertEquals(triggersOf(events), [trigger]);
  }
});

Deno.test("a tell, someone abroad in the small hours and an acquaintance out of their way are anomalies", () => {
  const minute = (game: Game) => triggersOf(must(game, { type: "wait", until: game.state.clock + MINUTE }));
  const causes: Record<string, (game: Game, person: Person) => void> = {
    tell(game, person): void {
      stir(game, person, { stress: 100 });
      stand(game, person, 2);
    },
    abroad(game, person): void {
      game.state.clock = DAY + HOUR;
      stand(game, person, 5);
    },
    astray(game, person): void {
      introduce(game, person);
      walkOff(game, person, 15);
    },
  };
  for (const [about, cause] of Object.entries(causes)) {
    const [game, person] = meeting("observe_anomaly", about);
    walkOff(game, person, 15);
    assertEquals(minute(game), [], about);
    cause(game, person);
    assertEquals([...triggersOf(settle(game)), ...minute(game)], ["observe_anomaly"], about);
  }
});

Deno.test("a forged trail is an anomaly to a nose that can tell, and to no other", () => {
  const thoughts = ["scent_broker", "fangsworn"].map((calling) => {
    const game = startInField({ ...ORIGIN, class: calling }, thinkingOnly("observe_anomaly", "forgery"));
    const [wearer, victim] = residents(game).filter(({ tier }) => tier === 3);
    disguise(game, present(wearer).id, present(victim).id, HOUR);
    walkOff(game, present(wearer), 6);
    must(game, { type: "sniff", on: true });
    return triggersOf(must(game, { type: "wait", until: game.state.clock + 5 * MINUTE }));
  });
  assertEquals(thoughts, [["observe_anomaly"], []]);
});

Deno.test("a hero thinks only their own origin's thoughts, half an hour or more apart, and none twice in five days", () => {
  for (const origin of content.origins.keys()) {
    const game = startInField({ origin });
    const thoughts: { text: string; clock: number }[] = [];
    for (game.events = []; game.state.clock < 5 * DAY; game.state.clock += 10 * MINUTE, game.events = []) {
      think(game, [{ trigger: "time_idle", subjects: ["town"] }, { trigger: "hear_sound", subjects: ["voice"] }]);
      thoughts.push(...ofType(game.events, "thought").map(({ text }) => ({ text, clock: game.state.clock })));
    }
    const own = groups.filter((def) => def.origin === origin).flatMap(({ lines }) => lines);
    assert(thoughts.length >= 8 && thoughts.every(({ text }) => own.includes(text)));
    assertEquals(new Set(thoughts.map(({ text }) => text)).size, thoughts.length);
    assert(thoughts.slice(1).every(({ clock }, index) => clock - thoughts[index]!.clock >= 30 * MINUTE));
  }
});

Deno.test("thoughts change nothing but the log and the record of thoughts", () => {
  const [thinker, mute] = [content, { ...content, monologue: new Map() }].map((rules) => {
    const game = startGame(ORIGIN, worldOf(), rules);
    skipTo(game, 19);
    enter(game, "tavern");
    for (let turn = 0; turn < 15; turn++) must(game, { type: "listen" });
    const { log, logged: _, senses: __, ...rest } = game.state;
    return { log, rest };
  });
  assertNotEquals(thinker?.log, mute?.log);
  assertEquals(thinker?.rest, mute?.rest);
});
