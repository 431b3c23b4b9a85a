import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { around, tilesOf } from "../../../core/math/grid.ts";
import { apply, type Game, type GameEvent, observe, stateHash } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { creaturesIn } from "../../../core/play/surroundings.ts";
import { countIn } from "../../../core/rules/items/bag.ts";
import { sheetOf } from "../../../core/rules/sheet.ts";
import { whims } from "../../support/commands.ts";
import { reloaded, startGame, teleport } from "../../support/games.ts";

const COMMANDS_IN_OUTING = 400;
const OUTINGS = 5;

function assertSound(game: Game): void {
  const { content, ground, state } = game;
  const hero = heroOf(game);
  const creatures = creaturesIn(game, around(hero.at, 30));
  const tiles = creatures.filter(({ life }) => life.state !== "dead").flatMap(({ at }) => tilesOf(at));
  assert(tiles.every(({ x, y }) => ground.passageAt(x, y) !== "blocked"), "Someone is in a blocked tile.");
  assertEquals(new Set(tiles.map(({ x, y }) => `${x},${y}`)).size, tiles.length, "Two creatures overlap.");
  for (const { hp, life, build } of creatures) {
    assert(Number.isInteger(hp) && hp >= 0 && hp <= sheetOf(content, build).maxHp, "Health is out of range.");
    assertEquals(hp > 0, life.state === "up");
  }
  assert(hero.bag.every(({ count }) => count > 0) && state.fangs >= 0 && Number.isInteger(state.clock));
  assert(hero.build.kind === "character" && Object.values(hero.build.equipment).every((id) => countIn(hero.bag, id)));
  assert(!state.fight || (state.fight.turn.movement >= 0 && !state.journey));
}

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
        assertSound(game);
        assert(game.state.clock >= clock);
        if (observe(game).over) game = beginOuting(species, 0);
      }
      assertEquals(stateHash(reloaded(game)), stateHash(game));
    }
    const expected = ["moved", "travelled", "attacked", "fight_ended", "dropped"] as const;
    assertEquals(expected.filter((type) => !seen.has(type)), []);
  });
}
