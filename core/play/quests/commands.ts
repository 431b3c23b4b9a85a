import { distance } from "../../math/grid.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Person } from "../../society/people/person.ts";
import { isAsleep, whereIs } from "../../society/people/whereabouts.ts";
import { type Game, heroOf } from "../game.ts";
import { guardOf } from "../guard.ts";
import { report } from "../report.ts";
import { perceives } from "../surroundings/perception.ts";
import { sceneOf } from "../surroundings/scene.ts";
import type { Interaction } from "../views/interactions.ts";
import { boardHere } from "./board.ts";
import { openLeads } from "./marks.ts";
import { choiceAtBoard, choose } from "./meetings.ts";
import { offersIn, postOffers, take, whyNotTake } from "./offers.ts";
import { conclude } from "./progress.ts";
import { isContract } from "./state.ts";

export type QuestsCommand =
  /** These three are for beside a town's board. In a talk, contracts are topics. */
  | { readonly type: "read_board" }
  | { readonly type: "take_contract"; readonly offer: string }
  | { readonly type: "hand_in" | "abandon_quest"; readonly quest: string }
  /** `lead` is the id of one of its open leads. */
  | { readonly type: "track_quest"; readonly quest: string; readonly lead?: string };

/** Those this near to the board see what is handed in at it. */
const BYSTANDER_TILES = 10;
const NO_BOARD = refuse("There is no notice board within reach.");

export const isQuestsCommand = guardOf<QuestsCommand>({
  read_board: true,
  take_contract: true,
  hand_in: true,
  abandon_quest: true,
  track_quest: true,
});

function bystanders(game: Game): Person[] {
  const { at } = heroOf(game);
  return sceneOf(game).creatures.flatMap((body) => {
    const person = distance(at, body.at) <= BYSTANDER_TILES && perceives(game, body) && game.census.person(body.id);
    return person && !isAsleep(whereIs(game, person)) ? [person] : [];
  });
}

function readBoard(game: Game, town: string): void {
  for (const offer of postOffers(game, town)) offer.isHeard ||= offer.isPosted;
  report(game, { type: "board_read" });
}

export function checkQuests(game: Game, command: QuestsCommand): Checked {
  const { quests } = game.state;
  const town = boardHere(game)?.town.id;
  if (command.type === "read_board") return town ? () => readBoard(game, town) : NO_BOARD;
  if (command.type === "take_contract") {
    if (!town) return NO_BOARD;
    const offer = offersIn(game, town).find(({ id, isPosted, isHeard }) => id === command.offer && isPosted && isHeard);
    return offer ? whyNotTake(game) ?? (() => take(game, offer)) : refuse("No such notice is on the board.");
  }
  const quest = quests.active.find(({ id }) => id === command.quest);
  if (!quest) return refuse("You have no such quest in hand.");
  switch (command.type) {
    case "track_quest": {
      const { lead = null } = command;
      const isOpen = () => quest.met.some((_, index) => openLeads(game, quest, index).some(({ id }) => id === lead));
      if (lead !== null && !isOpen()) return refuse("That quest has no such lead.");
      return () => void Object.assign(quests, { tracked: quest.id, lead });
    }
    case "abandon_quest":
      return isContract(game, quest)
        ? () => conclude(game, quest, "You gave it up.")
        : refuse("Only a contract can be given up.");
    case "hand_in": {
      if (!town) return NO_BOARD;
      const choice = choiceAtBoard(game, quest, town);
      return choice
        ? () => choose(game, quest, choice, bystanders(game))
        : refuse("That cannot be handed in here now.");
    }
  }
}

export function questsInteractions(game: Game): Interaction[] {
  const at = boardHere(game)?.at;
  const hint = "Take contracts, and hand them in.";
  return at ? [{ label: "Read the notices", at, command: { type: "read_board" }, icon: "scroll-unfurled", hint }] : [];
}
