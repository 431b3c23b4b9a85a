/** A hero let loose among the capital's people, for property tests. */
import { apply, type Command, type Game, observe } from "../../core/mod.ts";
import { advance } from "../../core/play/advance.ts";
import { whereIs } from "../../core/society/people/whereabouts.ts";
import { HOUR } from "../../core/world/clock.ts";
import { makeOne, picker } from "../../tools/autoplay/makers.ts";
import { TOWN_TYPES, townMakers } from "../../tools/autoplay/town_monkey.ts";
import { seededRoller } from "./commands.ts";
import { must, startGame, teleport } from "./games.ts";
import { residents } from "./townsfolk.ts";

const COMMANDS_IN_ONE_PLACE = 12;

/** It ends at peace. `each` is given every command, and the means to apply it. Every so often the hero moves on to someone else. */
export function townOuting(seed: number, commands: number, each: (game: Game, act: () => void) => void): Game {
  const roll = seededRoller(seed);
  const pick = picker(roll);
  const hero = { species: pick(["wolf", "rabbit"])!, origin: pick(["smuggler", "detective"])! };
  const game = startGame(hero, undefined, undefined, "forgiving");
  advance(game, roll(14) * HOUR);
  for (let done = 0; done < commands || game.state.fight; done++) {
    const view = observe(game);
    const isFree = !view.law.arrest && !view.fight;
    if (isFree && done % COMMANDS_IN_ONE_PLACE === 0) {
      each(game, () => teleport(game, whereIs(game, pick(residents(game))!).at));
    } else if (view.fight) {
      const command: Command = view.fight.delegated ? { type: "proceed" } : { type: "delegate", on: true };
      each(game, () => must(game, command));
    } else {
      const command = makeOne(townMakers(game, view, roll), TOWN_TYPES, roll);
      each(game, () => apply(game, command));
    }
  }
  return game;
}
