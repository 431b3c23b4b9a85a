import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { apply, type Game, type GameEvent, observe, stateHash } from "../../../core/mod.ts";
import { faultsIn } from "../../../tools/autoplay/invariants.ts";
import { whims } from "../../support/commands.ts";
import { reloaded, startGame, teleport } from "../../support/games.ts";

const COMMANDS_IN_OUTING = 250;
const OUTINGS = 4;

/** The first outing is in town, and each of the others begins at a different site, among its guards. */
function beginOuting(species: string, number: number): Game {
  const game = startGame({ species });
  if (number > 0) teleport(game, game.world.sites[number]!);
  return game;
}

for (const [seed, species] of ["rabbit", "fox", "wolf", "brown_bear"].entries()) {
  Deno.test(`random commands never throw or leave the game unsound, for a hero who is a ${species}`, async () => {
    const seen = new Set<GameEvent["type"]>();
    for (let outing = 0; outing < OUTINGS; outing++) {
      const number = outing && seed * OUTINGS + outing;
      let game = beginOuting(species, number);
      for (const whim of await fc.sample(whims, { seed: seed * OUTINGS + outing, numRuns: COMMANDS_IN_OUTING })) {
        const { clock } = game.state;
        const result = apply(game, whim(game));
        if (!result.ok) continue;
        for (const { type } of result.events) seen.add(type);
        assertEquals(faultsIn(game), []);
        assert(game.state.clock >= clock);
        if (observe(game).over) game = beginOuting(species, 0);
      }
      assertEquals(stateHash(reloaded(game)), stateHash(game));
    }
    const expected = ["moved", "travelled", "attacked", "fight_ended"] as const;
    assertEquals(expected.filter((type) => !seen.has(type)), []);
  });
}
