/** Where to look for what a trait does among people. */
import { heroOf } from "../../../core/play/game.ts";
import type { Content } from "../../../core/play/content.ts";
import { accessOf, townAt, withKnack } from "../../../core/play/people.ts";
import type { Character } from "../../../core/rules/character/character.ts";
import type { Knack, Welcome } from "../../../core/rules/effects/knacks.ts";
import type { Game } from "../../../mod.ts";
import { startGame } from "../../support/games.ts";
import { present } from "../../support/present.ts";

/** Whether something is seen to be so for a party of one. */
export type Probe = (content: Content, hero: Character) => boolean;

let town: Game | undefined;

function inTown(content: Content, build: Character): Game {
  town ??= startGame();
  const hero = heroOf(town);
  return { ...town, content, state: { ...town.state, creatures: { [hero.id]: { ...hero, build } } } };
}

export function knackProbe(knack: Knack): Probe {
  return (content, hero) => withKnack(inTown(content, hero), knack) !== undefined;
}

/** With no trade, it is someone of the hero's own species who is asked. */
export function welcomeProbe(access: Welcome["access"], trade?: string): Probe {
  return (content, hero) => {
    const game = inTown(content, hero);
    const anyone = present(game.census.folkOf(townAt(game)).residents.find(({ tier }) => tier > 1));
    const person = trade ? { ...anyone, trade } : { ...anyone, species: hero.species };
    return content.trades.has(person.trade) && accessOf(game, person) === access;
  };
}
