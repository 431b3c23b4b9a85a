/** Authored facts that can be seen, smelled or found at a spot. */
import { around, distance, type Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { hasLine, seesSpot } from "../../rules/scene.ts";
import { learn } from "../../society/knowledge/beliefs.ts";
import { factOf } from "../../society/knowledge/fact.ts";
import type { Census } from "../../society/people/census.ts";
import { peopleIn } from "../../society/people/crowd.ts";
import { locate } from "../../society/people/places.ts";
import { isAsleep, isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import { isSo } from "../../society/predicate.ts";
import { PARTY } from "../../society/society.ts";
import { hasPassed, stageKey } from "../../society/story.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { partyNose } from "../scent/noses.ts";
import { boardOf } from "../surroundings/board.ts";
import { occasionIn, townAt } from "../townsfolk/occasions.ts";
import type { ClueDef } from "./content.ts";

/** In tiles, with a line of sight: how far off each kind of clue is found, and a spot worth examining catches the eye. */
const REACH = { saw: 16, smelled: 2, examined: 1, glimpsed: 4 };
/** How near to the spot someone must stand to be seen at it. */
const AT_THE_SPOT = 1;
const CERTAINTY = { background: 100, saw: 100, examined: 100, smelled: 85 };

/** The plots under which the state notes what has become of a clue. No triangle can have such an id. */
const [FOUND, GLIMPSED] = ["clues found", "clues glimpsed"];

interface Placed {
  readonly clue: Exclude<ClueDef, { how: "background" }>;
  readonly at: Point;
}

const placings = new WeakMap<Census, readonly Placed[]>();

function placedClues({ content, census }: Game): readonly Placed[] {
  let placed = placings.get(census);
  if (placed) return placed;
  placed = [...content.clues.values()].flatMap((clue) => {
    if (clue.how === "background" || !census.towns.has(clue.spot.town)) return [];
    const { settlement, plan } = census.folkOf(clue.spot.town);
    const { post } = locate(content, settlement, plan, clue.spot);
    return post ? [{ clue, at: post }] : [];
  });
  placings.set(census, placed);
  return placed;
}

function holds(game: Game, clue: ClueDef, town: string): boolean {
  return isSo(clue.when, occasionIn(game, town));
}

/** Where there is something to perceive now, if there is. */
function sourceOf(game: Game, { clue, at }: Placed): Point | undefined {
  if (!holds(game, clue, clue.spot.town)) return undefined;
  if (clue.how !== "saw") return at;
  const person = isAtLarge(game, clue.who) && !Object.hasOwn(game.state.creatures, clue.who) &&
    game.census.person(clue.who);
  const presence = person && whereIs(game, person);
  return presence && !presence.walking && distance(presence.at, at) <= AT_THE_SPOT ? presence.at : undefined;
}

function take(game: Game, who: string, clue: ClueDef, town: string): void {
  learn(game, who, factOf(entry(game.content.facts, clue.fact)), clue.how, town, CERTAINTY[clue.how]);
}

function find(game: Game, clue: ClueDef, town: string): void {
  game.state.story.passed.push(stageKey(FOUND, clue.id));
  report(game, { type: "clue_found", text: clue.text });
  take(game, PARTY, clue, town);
}

export function recallBackground(game: Game): void {
  const town = townAt(game);
  for (const clue of game.content.clues.values()) {
    if (clue.how === "background" && holds(game, clue, town)) find(game, clue, town);
  }
}

/** The words of the clues that the party began with. */
export function recollections(game: Game): string[] {
  return [...game.content.clues.values()].filter(({ id, how }) => how === "background" && hasPassed(game, FOUND, id))
    .map(({ text }) => text);
}

/** The party comes upon whatever is to be found from where the hero stands. */
export function lookAbout(game: Game): void {
  const eye = heroOf(game).at;
  for (const placed of placedClues(game)) {
    const { clue } = placed;
    if (distance(eye, placed.at) > REACH.saw + AT_THE_SPOT || hasPassed(game, FOUND, clue.id)) continue;
    const source = sourceOf(game, placed);
    if (!source || !(clue.how === "smelled" ? hasLine : seesSpot)(boardOf(game), eye, source)) continue;
    if (clue.how === "smelled" && partyNose(game) === "plain") continue;
    const gap = distance(eye, source);
    if (gap <= REACH[clue.how]) find(game, clue, clue.spot.town);
    else if (clue.how === "examined" && gap <= REACH.glimpsed && !hasPassed(game, GLIMPSED, clue.id)) {
      game.state.story.passed.push(stageKey(GLIMPSED, clue.id));
      report(game, { type: "clue_glimpsed", text: clue.hint });
    }
  }
}

/** Townspeople see what there is to see, as the party does. They do not go sniffing or prying. */
export function letOnlookersSee(game: Game): void {
  for (const placed of placedClues(game)) {
    const { clue } = placed;
    const source = clue.how === "saw" && sourceOf(game, placed);
    if (!source) continue;
    for (const onlooker of peopleIn(game, around(source, REACH.saw))) {
      if (onlooker.person.id === clue.who || isAsleep(onlooker) || !seesSpot(boardOf(game), onlooker.at, source)) {
        continue;
      }
      take(game, onlooker.person.id, clue, clue.spot.town);
    }
  }
}
