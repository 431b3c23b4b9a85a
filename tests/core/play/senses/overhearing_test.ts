import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import * as fc from "fast-check";
import { nearestTile, type Point } from "../../../../core/math/grid.ts";
import type { Game, GameEvent, HeroChoices } from "../../../../core/mod.ts";
import { reminiscence } from "../../../../core/play/senses/exchange.ts";
import { fragmentsOf } from "../../../../core/play/senses/fragments.ts";
import { type Heed, overhear } from "../../../../core/play/senses/overhearing.ts";
import { isFromAVoice } from "../../../../core/play/senses/voices.ts";
import { canSee } from "../../../../core/rules/scene.ts";
import type { DialogueDef } from "../../../../core/society/dialogue/definitions.ts";
import { audibility } from "../../../../core/society/hearing.ts";
import { beliefOf, chainOf, knowledgeOf, learn } from "../../../../core/society/knowledge/beliefs.ts";
import { defOf } from "../../../../core/society/knowledge/catalogue.ts";
import { factOf } from "../../../../core/society/knowledge/fact.ts";
import type { Chat } from "../../../../core/society/knowledge/gossip.ts";
import { type Person, TRUSTS } from "../../../../core/society/people/person.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { HOUR } from "../../../../core/world/clock.ts";
import { content } from "../../../support/content.ts";
import { ofType } from "../../../support/events.ts";
import { beside, build, must, startGame, startInField, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, deed, residents, skipTo } from "../../../support/townsfolk.ts";
import { eveningInTavern, inside, stand } from "./scenes.ts";

/** Makes over the next of the crowd as one of a clade, who has no ties. */
function ofClade(game: Game, clade: string): Person {
  const { id: species } = present([...content.species.values()].find(({ clade_id }) => clade_id === clade));
  const free = present(residents(game).find(({ id, tier }) => tier === 3 && !game.state.society.people[id]));
  const person = { ...free, species, ties: [] };
  game.census.replace(person);
  return person;
}

/** Two people so far east of the hero, the first telling the second of a theft. */
function gossipAt(game: Game, tiles: number, clades: readonly [string, string] = ["bovidae", "felidae"]): Chat {
  const [speaker, listener] = [ofClade(game, clades[0]), ofClade(game, clades[1])];
  const fact = deed(game, "theft", ofClade(game, "canidae").id);
  learn(game, speaker.id, fact, "heard", CAPITAL);
  game.learnings.length = 0;
  stand(game, speaker, tiles);
  stand(game, listener, tiles, 1);
  return { town: CAPITAL, speaker, listener, trust: "surface", key: 1, fact };
}

function heard(game: Game, chats: readonly Chat[], heed: Heed = "passing"): (GameEvent & { type: "overheard" })[] {
  game.events = [];
  overhear(game, chats, heed);
  return ofType(game.events, "overheard");
}

function clarityAt(tiles: number, heed: Heed, choices: Partial<HeroChoices> = {}): string | undefined {
  const game = startInField(choices);
  return heard(game, [gossipAt(game, tiles)], heed)[0]?.clarity;
}

Deno.test("in passing, talk is whole to 4 tiles, in fragments to 6, a murmur at 7 and gone at 8", () => {
  const clarities = [4, 5, 6, 7, 8].map((tiles) => clarityAt(tiles, "passing"));
  assertEquals(clarities, ["whole", "fragments", "fragments", "murmur", undefined]);
});

Deno.test("listening carries whole talk to 9 tiles, and keen ears half as far again", () => {
  assertEquals([9, 10].map((tiles) => clarityAt(tiles, "listening")), ["whole", "fragments"]);
  const keen = present([...content.species.values()].find((it) => JSON.stringify(it).includes("keen_ears")));
  assertEquals([6, 7].map((tiles) => clarityAt(tiles, "passing", { species: keen.id })), ["whole", "fragments"]);
});

Deno.test("a fact heard whole is had from its speaker, with the reply, and one half heard is not had", () => {
  const near = startInField();
  const chat = gossipAt(near, 3);
  assertEquals(heard(near, [chat]).map(({ speaker }) => speaker), [chat.speaker.id, chat.listener.id]);
  const { how, from } = present(beliefOf(near, PARTY, present(chat.fact)));
  assertEquals([how, from, isFromAVoice(near, present(chat.fact))], ["overheard", chat.speaker.id, false]);
  const far = startInField();
  const distant = gossipAt(far, 6);
  assertEquals(heard(far, [distant]).length, 1);
  assertEquals(beliefOf(far, PARTY, present(distant.fact)), undefined);
});

Deno.test("behind a wall the speaker is a voice, in the log and in the journal", () => {
  const game = startInField();
  for (let dy = -3; dy <= 3; dy++) build(game, beside(game, 1, dy), "timber_wall");
  const chat = gossipAt(game, 3);
  assertEquals(heard(game, [chat]), []);
  assertEquals(heard(game, [chat], "listening").map(({ speaker }) => speaker), [undefined, undefined]);
  assert(!JSON.stringify(game.events).includes(chat.speaker.id));
  assert(game.state.log.some(({ text }) => text.startsWith("A voice: ")));
  assert(isFromAVoice(game, present(chat.fact)));
});

Deno.test("of several chats only the nearest is caught, and no other for three minutes", () => {
  const game = startInField();
  const far = gossipAt(game, 4);
  const near = gossipAt(game, -2);
  assertEquals(heard(game, [far, near]).map(({ speaker }) => speaker), [near.speaker.id, near.listener.id]);
  game.state.clock += 179;
  assertEquals(heard(game, [far]), []);
  game.state.clock += 1;
  assertEquals(heard(game, [far]).length, 2);
});

Deno.test("two of a clade alone may use their own tongue, which only those who speak it follow", () => {
  function manners(clade: string, hasCompany = false): string[] {
    const game = startInField();
    const chat = gossipAt(game, 3, [clade, clade]);
    if (hasCompany) stand(game, ofClade(game, "felidae"), 4);
    const all = Array.from({ length: 20 }, (_, key) => {
      game.state.clock += HOUR;
      const { clarity, tongue = "common" } = present(heard(game, [{ ...chat, key }])[0]);
      return `${clarity} ${tongue}`;
    });
    return [...new Set(all)].sort();
  }
  assertEquals(manners("bovidae"), ["foreign Bovid", "whole common"]);
  assertEquals(manners("canidae"), ["whole Canid", "whole common"]);
  assertEquals(manners("bovidae", true), ["whole common"]);
});

Deno.test("an old story is one that the speaker knows, and that the listener may be trusted with", () => {
  const game = startGame();
  const people = fc.constantFrom(...residents(game));
  const roles = new Set<string | undefined>();
  fc.assert(
    fc.property(people, people, fc.constantFrom(...TRUSTS), fc.integer(), (speaker, listener, trust, key) => {
      const fact = reminiscence(game, { town: CAPITAL, speaker, listener, trust, key });
      if (!fact) return;
      roles.add(defOf(game, fact).role);
      assertEquals(beliefOf(game, speaker.id, fact)?.how, "background");
      assert(TRUSTS.indexOf(defOf(game, fact).secrecy) <= TRUSTS.indexOf(trust));
      assert(fact.who !== speaker.id && fact.who !== listener.id);
    }),
    { seed: 2, numRuns: 400 },
  );
  assert(roles.has("site") && roles.has("secret") && roles.has(undefined));
});

Deno.test("a scene written for two people is preferred, needs their trust, and is spent only when heard whole", () => {
  const { speaker, listener } = gossipAt(startInField(), 6);
  const lore = [...content.facts.values()].filter(({ role }) => !role).map((def) => factOf(def));
  const [secret, aside] = [present(lore[0]), present(lore[1])];
  const blank = { trades: [], clades: [], access: [], moods: [], tempers: [], outcomes: [], lie: false, once: true };
  const groups: DialogueDef[] = [{
    ...blank,
    id: "plot",
    situation: "small_talk",
    speaker: speaker.id,
    trust: "real",
    when: { test: "is_person", who: "listener", id: listener.id },
    about: aside.id,
    grants: [secret.id],
    outcomes: [{ type: "flag", flag: "plot_heard" }],
    lines: ["The barge leaves at midnight, and you had better be on it."],
  }, {
    ...blank,
    id: "plot_reply",
    situation: "small_reply",
    speaker: listener.id,
    trust: "surface",
    about: aside.id,
    grants: [],
    lines: ["I will be."],
  }];
  const dialogue = new Map([...content.dialogue, ...groups.map((group) => [group.id, group] as const)]);
  const game = startInField({}, { ...content, dialogue });
  const chat: Chat = { ...gossipAt(game, 6), trust: "real" };
  for (const fact of [secret, aside]) learn(game, speaker.id, fact, "saw", CAPITAL);
  const words = (chat: Chat, heed: Heed = "listening") => heard(game, [chat], heed).map(({ text }) => text);
  const scene = groups.flatMap(({ lines }) => lines);

  assertMatch(words(chat, "passing").join(), /barge|midnight|better/);
  assertNotEquals(words({ ...chat, trust: "surface" }), scene);
  const isSpent = () => game.state.society.flags.includes("plot_heard");
  assertEquals([beliefOf(game, PARTY, secret), isSpent()], [undefined, false]);
  assertEquals(words(chat), scene);
  assertEquals([beliefOf(game, PARTY, secret)?.how, isSpent()], ["overheard", true]);
  assertEquals(beliefOf(game, PARTY, aside), undefined);
  assertNotEquals(words(chat), scene);
});

Deno.test("fragments keep some of the words, in order, and lose some", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40 }), fc.integer(), (count, key) => {
      const parts = fragmentsOf(Array.from({ length: count }, (_, index) => index).join(" "), key).split(" ");
      const kept = parts.filter((part) => part !== "…").map(Number);
      assert(kept.length > 0 && kept.length < count);
      assertEquals(kept, kept.toSorted((a, b) => a - b));
    }),
    { seed: 3, numRuns: 300 },
  );
});

Deno.test("an hour's listening in the tavern teaches things, each with a chain back to its source", () => {
  const game = eveningInTavern();
  const until = game.state.clock + HOUR;
  while (game.state.clock < until) assert(ofType(must(game, { type: "listen", until }), "overheard").length <= 3);
  const learnt = knowledgeOf(game, PARTY).filter(({ belief }) => belief.how === "overheard");
  assert(learnt.length >= 3, `Only ${learnt.length} learnt`);
  for (const { fact } of learnt) assertEquals(chainOf(game, PARTY, fact)[0]?.belief.from, undefined);
});

Deno.test("a party that rests in a full tavern, or sleeps at the inn, overhears nothing", () => {
  assertEquals(ofType(must(eveningInTavern(), { type: "rest", kind: "short" }), "overheard"), []);
  const game = startGame();
  skipTo(game, 12);
  teleport(game, inside(game, "inn"));
  assertEquals(ofType(must(game, { type: "rest", kind: "inn" }), "overheard"), []);
});

Deno.test("the base pack's scene in the terminal can be heard from the other side of a wall or door", () => {
  const game = startGame();
  skipTo(game, 18.5);
  const { at } = whereIs(game, present(game.census.person("kael_davan")));
  const isHidden = (tile: Point) =>
    game.ground.passageAt(tile.x, tile.y) === "free" && !canSee(game.ground, tile, at) &&
    audibility(game.ground, tile, at, 18) >= 0.5;
  teleport(game, present(nearestTile(at, 8, isHidden)));
  while (game.state.clock < 20 * HOUR) must(game, { type: "listen" });
  const fact = factOf(present(content.facts.get("kael_meets_tess")));
  assertEquals([beliefOf(game, PARTY, fact)?.how, isFromAVoice(game, fact)], ["overheard", true]);
});
