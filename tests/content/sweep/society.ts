/** Where to look for what a trait does among people. */
import { innPrice } from "../../../core/play/commands/rest.ts";
import type { Content } from "../../../core/play/content.ts";
import { heroOf } from "../../../core/play/game.ts";
import { accessOf } from "../../../core/play/townsfolk/trust.ts";
import { townAt } from "../../../core/play/townsfolk/occasions.ts";
import { withKnack } from "../../../core/play/party/knacks.ts";
import { partyNose } from "../../../core/play/scent/noses.ts";
import { partyOdour } from "../../../core/play/scent/party_trail.ts";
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

/** What a knack does, where that can be read off a game. The rest take a scene, which the tests of their rules set. */
const SIGNS: Partial<Record<Knack, (game: Game) => boolean>> = {
  keen_nose: (game) => partyNose(game) !== "plain",
  scent_literacy: (game) => partyNose(game) === "literate",
  scent_discipline: (game) => partyOdour(game).fade !== undefined,
  sings_for_supper: (game) => innPrice(game) === 0,
};

export function knackProbe(knack: Knack): Probe {
  const shows = SIGNS[knack] ?? ((game) => withKnack(game, knack) !== undefined);
  return (content, hero) => shows(inTown(content, hero));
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
