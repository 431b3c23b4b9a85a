/** A cleared lair is a deed of the party's, which nobody knows of until they are told. */
import { uncapitalised } from "../../rules/words.ts";
import { knowledgeOf, learn, tell } from "../../society/knowledge/beliefs.ts";
import { defOf, factsWithRole } from "../../society/knowledge/catalogue.ts";
import { factOf } from "../../society/knowledge/fact.ts";
import type { Person } from "../../society/people/person.ts";
import { PARTY } from "../../society/society.ts";
import { shiftStanding } from "../../society/standing.ts";
import { type Game, heroOf } from "../game.ts";
import { townAt } from "../townsfolk/occasions.ts";
import { trustOf } from "../townsfolk/trust.ts";

export function earnRenownFor(game: Game, id: string): void {
  const [def] = factsWithRole(game.content, "clearing");
  const dungeon = game.ground.dungeonOf(id);
  if (!def || !dungeon) return;
  const { x, y, level } = heroOf(game).at;
  const town = townAt(game, dungeon.mouth);
  const where = id === town ? { place: uncapitalised(dungeon.name) } : { site: id };
  const fact = factOf(def, { who: PARTY, town, at: { x, y, level }, time: game.state.clock, ...where });
  if (shiftStanding(game, fact.matter, { law: def.law, good: def.good })) learn(game, PARTY, fact, "did", town);
}

/** Of the dungeons under some sites or towns. */
export function tellOfClearings(game: Game, places: readonly string[], hearers: readonly Person[]): void {
  for (const { fact } of knowledgeOf(game, PARTY)) {
    if (defOf(game, fact).role !== "clearing" || !places.includes(fact.site ?? fact.town ?? "")) continue;
    for (const hearer of hearers) {
      tell(game, PARTY, hearer.id, fact, { town: townAt(game), trust: trustOf(game, hearer) });
    }
  }
}
