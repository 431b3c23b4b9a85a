/** What to do between fights: hire, loot, rest, and travel to the nearest place not yet visited. */
import type { Roller } from "../../core/math/dice.ts";
import { distance, nearestTile, type Point } from "../../core/math/grid.ts";
import {
  type Command,
  type Game,
  interactions,
  observeMember,
  observeRecruits,
  previewWalk,
  type View,
  whyNot,
} from "../../core/mod.ts";
import { HIRING_HALLS, hiringFee, MAX_PARTY } from "../../core/play/commands/hiring.ts";
import { worldTileAt } from "../../core/world/scale.ts";
import { foesIn, healthOf } from "./fighter.ts";

/** A share of health, below which it rests and picks no fights. */
const FIT_FROM = 0.7;
/** It gives up on a place once it has set out for it so many times. */
const MOST_TRIES = 6;
const ARRIVED_TILES = 12;

/** What it has in mind. None of this is part of the game. */
export interface Intentions {
  steps: Point[];
  /** How often it has made for each place, pile and inn. */
  readonly tries: Map<string, number>;
}

export function noIntentions(): Intentions {
  return { steps: [], tries: new Map() };
}

/** Counts a try, and says whether it was one of the first so many. */
function mayTry({ tries }: Intentions, what: string, most: number): boolean {
  tries.set(what, (tries.get(what) ?? 0) + 1);
  return tries.get(what)! <= most;
}

function* walk(game: Game, { hero }: View, mind: Intentions, to?: Point): Generator<Command> {
  if (to) mind.steps = previewWalk(game, to) ?? [];
  const next = mind.steps.shift();
  if (next) yield { type: "step", dx: next.x - hero.at.x, dy: next.y - hero.at.y };
  // It is only resumed if that step was refused.
  mind.steps = [];
}

function* hire(game: Game, view: View, mind: Intentions): Generator<Command> {
  const { ground } = game;
  const town = ground.settlementAt(view.hero.at.x, view.hero.at.y);
  if (!town || view.party.length >= MAX_PARTY || view.fangs < hiringFee(game)) return;
  for (const { id } of observeRecruits(game) ?? []) yield { type: "hire", recruit: id };
  if (!mayTry(mind, `inn ${town.id} ${view.discovered.length}`, 2)) return;
  const inn = nearestTile(
    town,
    town.radius,
    ({ x, y }) => HIRING_HALLS.includes(ground.buildingAt(x, y)?.purpose ?? ""),
  );
  if (inn) yield* walk(game, view, mind, inn);
}

function* loot(game: Game, view: View, mind: Intentions): Generator<Command> {
  for (const { command } of interactions(game)) if (command.type === "take") yield command;
  for (const { at } of view.piles) if (mayTry(mind, `pile ${at.x} ${at.y}`, 2)) yield* walk(game, view, mind, at);
}

/** It goes to a site only once it has made it out, and keeps to country that suits its level. */
function* travel(game: Game, { hero, discovered }: View, mind: Intentions): Generator<Command> {
  const { settlements, sites, danger } = game.world;
  const { level } = observeMember(game, hero.id)!.sheet;
  const isDaunting = ({ x, y }: Point) => Number(danger[worldTileAt(x, y)]! > level);
  const places = [...settlements, ...sites.filter(({ id }) => discovered.includes(id))]
    .sort((a, b) => isDaunting(a) - isDaunting(b) || distance(a, hero.at) - distance(b, hero.at));
  for (const { id, x, y } of places) {
    if (distance({ x, y }, hero.at) <= ARRIVED_TILES) mind.tries.set(id, MOST_TRIES);
    if (mayTry(mind, id, MOST_TRIES)) yield { type: "travel", to: { x, y } };
  }
}

function* wishes(game: Game, view: View, mind: Intentions, roll: Roller): Generator<Command> {
  if (view.journey) yield { type: "proceed" };
  if (view.law.arrest) { for (const type of ["pay_fine", "serve_time"] as const) yield { type }; }
  const isFit = view.party.every((member) => healthOf([member]) >= FIT_FROM);
  if (isFit && foesIn(view).length > 0 && mayTry(mind, `foe ${foesIn(view)[0]!.id}`, 2)) {
    yield !view.sneaking && roll(2) === 1 ? { type: "sneak", on: true } : { type: "engage" };
  }
  yield* walk(game, view, mind);
  for (const { id } of view.party) yield { type: "level_up", who: id };
  const { xp, nextLevelXp = Infinity } = observeMember(game, view.hero.id)!;
  if (!isFit) { for (const kind of ["inn", "camp"] as const) yield { type: "rest", kind }; }
  if (xp >= nextLevelXp) yield { type: "rest", kind: "short" };
  yield* loot(game, view, mind);
  yield* hire(game, view, mind);
  yield* travel(game, view, mind);
  mind.tries.clear();
  yield* travel(game, view, mind);
}

/** There is none when the party can go nowhere. */
export function nextErrand(game: Game, view: View, mind: Intentions, roll: Roller): Command | undefined {
  for (const command of wishes(game, view, mind, roll)) if (!whyNot(game, command)) return command;
  return undefined;
}
