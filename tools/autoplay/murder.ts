/** The worst start that a player can give the story: a killing before witnesses, with a body and a warrant. */
import { apply, type Command, type Game, observe, whyNot } from "../../core/mod.ts";
import { nextInFight } from "./fighter.ts";

const MOST_COMMANDS = 400;

function nextToward(game: Game, victim: string): Command | undefined {
  const view = observe(game);
  if (view.fight) return nextInFight(game, view);
  const { at } = view.creatures.find(({ id }) => id === victim) ?? view.hero;
  const step = { dx: Math.sign(at.x - view.hero.at.x), dy: Math.sign(at.y - view.hero.at.y) };
  const wishes: Command[] = [
    { type: "put_off_scene" },
    { type: "assault", target: victim, lethal: true },
    { type: "step", ...step },
  ];
  return wishes.find((command) => !whyNot(game, command));
}

/** The victim must be in sight at the start. It throws unless they end up dead. */
export function commitMurder(game: Game, victim: string): void {
  apply(game, { type: "end_lessons" });
  for (let count = 0; !game.state.gone.includes(victim); count++) {
    const command = count < MOST_COMMANDS && nextToward(game, victim);
    if (!command) throw new Error(`The hero could not kill ${victim}.`);
    apply(game, command);
  }
}
