/** What the party's talks do to the parts that people play. */
import type { Person } from "../../society/people/person.ts";
import type { Game } from "../game.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import { countTalk } from "./friends.ts";
import { pursue, reassure, revealTurncoat } from "./motives.ts";
import { countVisit } from "./nobodies.ts";

function visit(game: Game, person: Person): void {
  countTalk(game, person);
  if (countVisit(game, person)) reassure(game, person);
}

function answer(game: Game, person: Person): void {
  pursue(game, occasionOf(game, person), person);
  revealTurncoat(game, person);
}

export function followTalk(game: Game): void {
  for (const event of game.events) {
    const person = (event.type === "talk_began" || event.type === "topic_raised") && game.census.person(event.who);
    if (!person) continue;
    if (event.type === "talk_began") visit(game, person);
    // The visit may have woken a Nobody into someone else.
    answer(game, game.census.person(person.id)!);
  }
}
