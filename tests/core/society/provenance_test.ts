/** Nobody knows anything without a chain back to a perception, or to their background. */
import { assert, assertEquals } from "@std/assert";
import { around, type Body, distance } from "../../../core/math/grid.ts";
import type { Game } from "../../../core/mod.ts";
import { advance } from "../../../core/play/advance.ts";
import { partyOf } from "../../../core/play/game.ts";
import { creaturesIn } from "../../../core/play/surroundings/creatures.ts";
import { canSee } from "../../../core/rules/scene.ts";
import { backgroundOf } from "../../../core/society/knowledge/background.ts";
import { isHearsay, type Learning } from "../../../core/society/knowledge/beliefs.ts";
import type { Belief } from "../../../core/society/knowledge/fact.ts";
import { isAsleep, isAtLarge, whereIs } from "../../../core/society/people/whereabouts.ts";
import { DAY } from "../../../core/world/clock.ts";
import { faultsIn } from "../../../tools/autoplay/invariants.ts";
import { present } from "../../support/present.ts";
import { townOuting } from "../../support/town_outing.ts";

/** The furthest that each carries. Talk may cross a square or a hall, and keen ears catch it from further. */
const TILES = { heard: 16, smelled: 3, told: 20, overheard: 27 };

/** Where their day has someone, and where they stand if they have made way for another. */
function placesOf(game: Game, who: string): Body[] {
  if (who === "hero") return partyOf(game).map(({ at }) => at);
  const { at } = whereIs(game, present(game.census.person(who)));
  const isNear = partyOf(game).some((member) => distance(member.at, at) < 40);
  return [
    game.state.creatures[who]?.at ?? at,
    ...isNear ? creaturesIn(game, around(at, 6)).filter(({ id }) => id === who).map(({ at }) => at) : [],
  ];
}

/** Whether the world, at this very moment, accounts for what someone has just learnt. */
function isAccountedFor(game: Game, { who, fact, belief: { how, from } }: Learning): boolean {
  const { content, census, ground, state } = game;
  const reaches = (others: readonly Body[], test: (a: Body, b: Body) => boolean) =>
    placesOf(game, who).some((own) => others.some((other) => test(own, other)));
  const within = (tiles: number) => (a: Body, b: Body) => distance(a, b) <= tiles;
  const hasClue = [...content.clues.values()].some((clue) => clue.fact === fact.kind && clue.how === how);
  const person = census.person(who);
  const isAwake = !person || who in state.creatures || !isAsleep(whereIs(game, person));
  const isNow = fact.time === state.clock;
  const scene = [...fact.at ? [fact.at] : placesOf(game, fact.who ?? "hero"), ...isNow ? placesOf(game, "hero") : []];
  if (!isAtLarge(game, who)) return false;
  switch (how) {
    case "told":
    case "overheard":
      return isAtLarge(game, present(from)) && reaches(placesOf(game, from!), within(TILES[how]));
    case "saw":
      return isAwake && (hasClue || fact.at !== undefined) && reaches(scene, (a, b) => canSee(ground, a, b));
    case "heard":
      return isNow && fact.who === undefined && reaches(scene, within(TILES.heard));
    case "smelled":
    case "examined": {
      const roofOf = ({ x, y }: Body) => ground.buildingAt(x, y)?.id;
      // A room tells a keen nose who works there.
      if (who === "hero" && (hasClue || how === "smelled" && placesOf(game, who).some(roofOf))) return true;
      return isAwake &&
        reaches(scene, (a, b) => distance(a, b) <= TILES.smelled || roofOf(a) !== undefined && roofOf(a) === roofOf(b));
    }
    case "did":
      return isNow && who === fact.who;
    case "invented":
      return who === "hero" ||
        [...content.dialogue.values()].some((def) => def.speaker === who && def.lie && def.grants.includes(fact.kind));
    case "background":
      return who === "hero" && hasClue;
  }
}

/** Checks each thing that is learnt as it is, and returns the beliefs that have passed. */
function audit(game: Game): Set<Belief> {
  const { learnings, state } = game;
  const passed = new Set(Object.values(state.society.news).flatMap(({ beliefs }) => Object.values(beliefs)));
  learnings.push = (learning) => {
    const { who, fact, belief } = learning;
    assert(
      isAccountedFor(game, learning),
      `${who} has ${fact.id} as ${belief.how} from ${belief.from} at ${state.clock}`,
    );
    passed.add(belief);
    return Array.prototype.push.call(learnings, learning);
  };
  return passed;
}

function assertChains(game: Game, passed: ReadonlySet<Belief>): void {
  const moments = new Set([...passed].map(({ how, from, since }) => `${how} ${from} ${since}`));
  for (const { fact, beliefs } of Object.values(game.state.society.news)) {
    for (const [who, belief] of Object.entries(beliefs)) {
      const isBackground = who !== "hero" && backgroundOf(game, present(game.census.person(who))).has(fact.id);
      assert(
        isBackground || moments.has(`${belief.how} ${belief.from} ${belief.since}`),
        `${who} has ${fact.id} from nowhere`,
      );
      const chain = [who];
      for (
        let held = belief;
        isHearsay(held);
        held = present(beliefs[held.from!], `Nobody told ${who} of ${fact.id}`)
      ) {
        assert(!chain.includes(present(held.from)), `${fact.id} goes round in a ring`);
        chain.push(held.from!);
      }
    }
  }
}

Deno.test("whatever the party does, every belief leads back, through people who were there, to a first hand", () => {
  const ways = new Set<string>();
  for (let seed = 0; seed < 5; seed++) {
    let passed: Set<Belief> | undefined;
    const game = townOuting(seed, 150, (game, act) => {
      passed ??= audit(game);
      act();
      assertEquals(faultsIn(game), []);
    });
    advance(game, DAY);
    assertChains(game, present(passed));
    for (const { how } of present(passed)) ways.add(how);
  }
  const expected = ["saw", "heard", "smelled", "told", "overheard", "examined", "background", "did"];
  assertEquals(expected.filter((how) => !ways.has(how)), []);
});
