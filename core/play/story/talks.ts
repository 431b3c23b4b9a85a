/** What the party's talks do to the parts that people play. */
import type { Person } from "../../society/people/person.ts";
import type { Game } from "../game.ts";
import { occasionOf } from "../people.ts";
import { countTalk } from "./friends.ts";
import { declare, pursue, reassure } from "./motives.ts";
import { countVisit } from "./nobodies.ts";

export function visit(game: Game, person: Person): void {
  countTalk(game, person);
  if (countVisit(game, person)) reassure(game, person);
  pursue(game, occasionOf(game, person), person);
  declare(game, person);
}

export function followTalk(_game: Game): void {}
