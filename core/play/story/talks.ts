/** What the party's talks do to the parts that people play. */
import type { Person } from "../../society/people/person.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { occasionOf } from "../people.ts";
import { countTalk, haveItOut } from "./friends.ts";
import { declare, pursue, reassure } from "./motives.ts";
import { countVisit } from "./nobodies.ts";

function visit(game: Game, person: Person): void {
  countTalk(game, person);
  if (countVisit(game, person)) reassure(game, person);
}

function answer(game: Game, person: Person, event: GameEvent): void {
  if (event.type === "topic_raised" && event.kind === "confront") haveItOut(game, person, event.fact);
  pursue(game, occasionOf(game, person), person);
  declare(game, person);
}

export function followTalk(game: Game): void {
  for (const event of game.events) {
    const person = (event.type === "talk_began" || event.type === "topic_raised") && game.census.person(event.who);
    if (!person) continue;
    if (event.type === "talk_began") visit(game, person);
    // The visit may have woken a Nobody into someone else.
    answer(game, game.census.person(person.id)!, event);
  }
}
