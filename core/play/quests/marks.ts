/** Where a quest sends the party, and the leads that are open to it. */
import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Person } from "../../society/people/person.ts";
import { isAtLarge } from "../../society/people/whereabouts.ts";
import { isSo } from "../../society/predicate.ts";
import type { TownSpot } from "../../society/world_question.ts";
import { type Game, heroOf } from "../game.ts";
import { canStudy } from "../papers/reading.ts";
import { locateSpot } from "../story/spots.ts";
import { boardIn } from "./board.ts";
import type { LeadDef, RoleDef } from "./content.ts";
import { ownerOf } from "./holders.ts";
import { awaitedBy, usualSpotOf } from "./meetings.ts";
import { occasionFor } from "./questions.ts";
import { type Quest, roleOf, stageOf } from "./state.ts";
import { worded } from "./words.ts";

export interface Mark {
  /** The kind of role, a `spot` in a town, or `board` where a town's board will do. A band is marked by its place. */
  readonly kind: RoleDef["is"] | "spot" | "board";
  /** That of the person, dungeon, site, group or town. A spot's tells it from any other. */
  readonly id: string;
  readonly name: string;
  /** Whatever is in a town is marked at that town until the party is in it. */
  readonly at: Point;
  /** For a person who sleeps at this hour. */
  readonly isAbed?: boolean;
}

export interface QuestLead {
  readonly id: string;
  /** Whether the player has chosen it over the others. */
  readonly isFollowed: boolean;
  readonly text: string;
  readonly mark?: Mark;
  /** The id of a paper in hand that is to be studied. */
  readonly paper?: string;
}

/** The middle of a town that the party is not in. */
function fromAfar(game: Game, town: string): Point | undefined {
  const [hero, { x, y }] = [heroOf(game).at, entry(game.census.towns, town)];
  return game.ground.settlementAt(hero.x, hero.y)?.id === town ? undefined : { x, y };
}

/** Where their day should have them. */
function personMark(game: Game, person: Person): Mark {
  const { id, name, town } = person;
  const { x, y } = entry(game.census.towns, town);
  const at = fromAfar(game, town) ?? usualSpotOf(game, person);
  return { kind: "person", id, name, at: at ?? { x, y }, ...!at && { isAbed: true } };
}

function spotMark(game: Game, spot: TownSpot): Mark | undefined {
  const town = game.census.towns.get(spot.town);
  if (!town) return undefined;
  const afar = fromAfar(game, town.id);
  const { name, at } = afar ? { name: town.name, at: afar } : locateSpot(game, spot)!;
  return { kind: "spot", id: [spot.town, spot.at, spot.nth, ...spot.tile ?? []].join(" "), name, at };
}

function bandMark(game: Game, id: string): Mark | undefined {
  const { quest, band } = ownerOf(game, id) ?? {};
  return band?.spot ? spotMark(game, band.spot) : quest && band?.in ? markOf(game, quest, band.in) : undefined;
}

export function markOf(game: Game, quest: Quest, role: string, orBoard = false): Mark | undefined {
  const { id, name, at } = quest.roles[role]!;
  const kind = roleOf(game, quest, role)?.is ?? "town";
  if (kind === "band") return bandMark(game, id);
  const person = kind === "person" && game.census.person(id);
  if (!person) return at && { kind, id, name, at };
  const town = entry(game.census.towns, person.town);
  const board = orBoard && boardIn(game, town);
  return board
    ? { kind: "board", id: town.id, name: `The board in ${town.name}`, at: board }
    : personMark(game, person);
}

function leadMark(game: Game, quest: Quest, { person, spot, role }: LeadDef): Mark | undefined {
  const someone = person && game.census.person(person);
  return someone
    ? personMark(game, someone)
    : spot
    ? spotMark(game, spot)
    : role
    ? markOf(game, quest, role)
    : undefined;
}

/** Those of one of the present stage's objectives. A lead to someone who is dead or away is closed. */
export function openLeads(game: Game, quest: Quest, objective: number): QuestLead[] {
  const stage = stageOf(game, quest);
  const leads = stage.objectives[objective]?.leads ?? [];
  if (leads.length === 0 || quest.met[objective]) return [];
  const occasion = occasionFor(game, quest);
  return leads.flatMap((lead, index) => {
    const { when, paper } = lead;
    if (!isSo(when, occasion) || paper && !canStudy(game, paper)) return [];
    const [id, mark] = [`${quest.id} ${stage.id} ${objective} ${index}`, leadMark(game, quest, lead)];
    if (mark?.kind === "person" && !isAtLarge(game, mark.id)) return [];
    return [{
      id,
      isFollowed: id === game.state.quests.lead,
      text: worded(quest, lead.text),
      mark,
      ...paper && { paper },
    }];
  });
}

/** Whether a quest in hand sends the party to see someone, by its meeting or by a lead. */
export function isSentTo(game: Game, { id }: Person): boolean {
  return game.state.quests.active.some((quest) =>
    awaitedBy(game, quest)?.id === id ||
    stageOf(game, quest).objectives.some((_, index) =>
      openLeads(game, quest, index).some(({ mark }) => mark?.id === id)
    )
  );
}
