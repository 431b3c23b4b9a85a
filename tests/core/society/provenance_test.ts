/** Nobody knows anything without a chain back to a perception, or to their background. */
import { assert, assertEquals } from "@std/assert";
import { distance, type Point } from "../../../core/math/grid.ts";
import type { Game } from "../../../core/mod.ts";
import { advance } from "../../../core/play/advance.ts";
import { heroOf } from "../../../core/play/game.ts";
import { SIGHT_RADIUS } from "../../../core/rules/scene.ts";
import { backgroundOf } from "../../../core/society/knowledge/background.ts";
import { isHearsay } from "../../../core/society/knowledge/beliefs.ts";
import type { Belief, Fact } from "../../../core/society/knowledge/fact.ts";
import { whereIs } from "../../../core/society/people/whereabouts.ts";
import { DAY } from "../../../core/world/clock.ts";
import { faultsIn } from "../../../tools/autoplay/invariants.ts";
import { reloaded } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { townOuting } from "../../support/town_outing.ts";

/** The furthest that anything is seen or heard. */
const SENSE_TILES = 1.5 * SIGHT_RADIUS;

function records(game: Game): { who: string; fact: Fact; belief: Belief; beliefs: Record<string, Belief> }[] {
  return Object.values(game.state.society.news).flatMap(({ fact, beliefs }) =>
    Object.entries(beliefs).map(([who, belief]) => ({ who, fact, belief, beliefs }))
  );
}

function placeOf(game: Game, who: string, time: number): Point {
  return game.state.creatures[who]?.at ?? whereIs(game, present(game.census.person(who)), time).at;
}

/** Whether there is anything in the world to account for the way that someone first came by a fact. */
function isRooted(game: Game, who: string, fact: Fact, { how }: Belief): boolean {
  const { content, census } = game;
  const hasClue = [...content.clues.values()].some((clue) => clue.fact === fact.kind && clue.how === how);
  const isLie = [...content.dialogue.values()].some((def) =>
    def.speaker === who && def.lie && def.grants.includes(fact.kind)
  );
  if (how === "did") return who === fact.who && fact.time !== undefined;
  if (how === "invented") return who === "hero" || isLie;
  if (how === "background") {
    return who === "hero" ? hasClue : backgroundOf(game, present(census.person(who))).has(fact.id);
  }
  return fact.time !== undefined || hasClue || who === "hero" && how !== "heard";
}

function assertChains(game: Game): void {
  for (const { who, fact, belief, beliefs } of records(game)) {
    let [holder, held] = [who, belief];
    for (const passed = new Set([who]); isHearsay(held); passed.add(holder)) {
      holder = present(held.from);
      assert(!passed.has(holder), `${fact.id} goes round in a ring`);
      held = present(beliefs[holder], `${holder} told ${fact.id} without knowing it`);
    }
    assert(isRooted(game, holder, fact, held), `${holder} has ${fact.id} as ${held.how}`);
  }
}

Deno.test("whatever the party does, every belief leads back, through people who were there, to a first hand", () => {
  const ways = new Set<string>();
  for (let seed = 0; seed < 6; seed++) {
    const checked = new Set<Belief>();
    const game = townOuting(seed, 150, (game, act) => {
      const [began, stood] = [game.state.clock, heroOf(game).at];
      act();
      for (const { who, fact, belief } of records(game).filter(({ belief }) => !checked.has(belief))) {
        checked.add(belief);
        ways.add(belief.how);
        // Where someone was can be worked out again only until they are sent somewhere else.
        if (belief.how === "background" || belief.since < began || game.state.clock - began > 600) continue;
        const source = belief.from ? placeOf(game, belief.from, belief.since) : fact.at;
        const places = [placeOf(game, who, belief.since), ...who === "hero" ? [stood] : []];
        const isCorroborated = fact.time !== undefined && belief.since > fact.time && !belief.from;
        if (source && !isCorroborated) {
          assert(places.some((at) => distance(at, source) <= SENSE_TILES), `${who} ${belief.how} ${fact.id} from afar`);
        }
      }
      assertEquals(faultsIn(game), []);
    });
    assertChains(game);
    advance(game, 3 * DAY);
    assertChains(reloaded(game));
  }
  assertEquals(
    ["saw", "heard", "told", "overheard", "examined", "background", "did"].filter((how) => !ways.has(how)),
    [],
  );
});
