/** Changing what the party cannot perceive never changes what it is shown. */
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import type { Roller } from "../../../core/math/dice.ts";
import { distance } from "../../../core/math/grid.ts";
import {
  type Game,
  interactions,
  observe,
  observeCarriers,
  observeDestinations,
  observeJournal,
  observeKnownOf,
  observeQuarries,
  observeScentKit,
  observeTopics,
  previewCrimes,
  stateHash,
} from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { assembleGame } from "../../../core/play/assemble.ts";
import { partySees } from "../../../core/play/surroundings/perception.ts";
import { drawConsequences } from "../../../core/play/system.ts";
import { learn, tell } from "../../../core/society/knowledge/beliefs.ts";
import { sendAlong } from "../../../core/society/people/detours.ts";
import { stir } from "../../../core/society/people/minds.ts";
import type { Person } from "../../../core/society/people/person.ts";
import { whereIs } from "../../../core/society/people/whereabouts.ts";
import { shiftStanding } from "../../../core/society/standing.ts";
import { HOUR } from "../../../core/world/clock.ts";
import { picker } from "../../../tools/autoplay/makers.ts";
import { seededRoller } from "../../support/commands.ts";
import { present } from "../../support/present.ts";
import { townOuting } from "../../support/town_outing.ts";
import { CAPITAL, deed, residents } from "../../support/townsfolk.ts";

/** Someone may stand aside by this much, and so into view. */
const MARGIN_TILES = 4;

function shown(game: Game): unknown {
  const views = [
    observeJournal,
    observeCarriers,
    observeQuarries,
    observeScentKit,
    previewCrimes,
    interactions,
    observeTopics,
    observeDestinations,
  ];
  const known = game.state.society.named.map((id) => observeKnownOf(game, id));
  return [observe(game), known, ...views.map((view) => view(game))];
}

/** Out of sight, and nowhere near anyone who is in it. */
function unperceived(game: Game): Person[] {
  const { creatures } = observe(game);
  return residents(game).filter((person) => {
    const { at } = whereIs(game, person);
    return !game.state.creatures[person.id] && !partySees(game, at) &&
      creatures.every((seen) => distance(seen.at, at) > MARGIN_TILES);
  });
}

function meddle(game: Game, hidden: readonly Person[], roll: Roller): void {
  const anyone = () => present(picker(roll)(hidden));
  const { town } = anyone();
  for (let i = 0; i < 4; i++) stir(game, anyone(), { stress: roll(100), regard: roll(200) - 100 });
  sendAlong(game, anyone(), [whereIs(game, anyone()).at], "fleeing", HOUR);
  game.state.gone.push(
    anyone().id,
    present(picker(roll)(game.census.travellers.filter(({ town }) => town !== CAPITAL).slice(-20))).id,
  );
  shiftStanding(game, "elsewhere", { reputation: -60, town: game.world.settlements[2]!.id, faction: "long_howl" });
  // A town's opinion shows in how its people meet the party, so news that would move it waits until nobody is by.
  const { nearby, conversation } = observe(game).talk;
  const culprit = nearby.length > 0 || conversation ? anyone().id : "hero";
  const [fact, witness] = [deed(game, "killing", culprit), anyone().id];
  learn(game, witness, fact, "saw", town);
  for (const { id } of hidden) tell(game, witness, id, fact, { town, trust: "surface" });
  drawConsequences(game);
}

Deno.test("no view changes with the minds, beliefs, errands or deaths of those whom the party cannot perceive", () => {
  let tried = 0;
  for (let seed = 0; seed < 5; seed++) {
    const roll = seededRoller(seed + 100);
    townOuting(seed, 100, (game, act) => {
      act();
      if (roll(10) > 1) return;
      const other = assembleGame(game.content, game.world, structuredClone(game.state));
      meddle(other, unperceived(other), roll);
      assertNotEquals(stateHash(other), stateHash(game));
      assertEquals(shown(other), shown(game), `Seed ${seed}, at ${JSON.stringify(heroOf(game).at)}`);
      tried++;
    });
  }
  assert(tried >= 30);
});
