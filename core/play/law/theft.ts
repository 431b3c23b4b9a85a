/** Emptying chests, shelves and pockets. */
import { countedRoller } from "../../math/dice.ts";
import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Creature } from "../../rules/creature.ts";
import { addTo, nameOf } from "../../rules/items/bag.ts";
import { type Loot, rollLoot } from "../../rules/items/loot.ts";
import { type Checked, isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { listed, plural, uncapitalised } from "../../rules/words.ts";
import { titleOf } from "../../society/people/acquaintance.ts";
import { DAY, MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import { type Game, heroOf } from "../game.ts";
import { liftPapers } from "../papers/finding.ts";
import { report } from "../report.ts";
import { isAtHand, isTileAtHand, OUT_OF_REACH } from "../surroundings/touch.ts";
import { type Act, commitDeed } from "./deeds.ts";
import { occupantsOf, placeName, type Premises, premisesAt, withArticle } from "./premises.ts";
import { personNear } from "./witnesses.ts";

const REFILL_SECONDS = 30 * DAY;
const RIFLING = { seconds: MINUTE, noise: 6 };
const DIPPING_SECONDS = 10;

/** A fixture that holds someone's goods. */
export interface Cache extends Premises {
  readonly name: string;
  readonly table: string;
}

export function cacheAt(game: Game, at: Point): Cache | undefined {
  const fixture = game.ground.fixtureAt(at.x, at.y);
  const premises = fixture?.holds && premisesAt(game, at);
  const holding = premises &&
    fixture.holds?.find(({ purposes, tier }) =>
      purposes.includes(premises.building.purpose) && premises.town.tier <= tier
    );
  return holding && { ...premises, name: fixture.name, table: holding.loot_table };
}

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

function isEmptied({ state }: Game, at: Point): boolean {
  return state.clock < (state.law.emptied[keyOf(at)] ?? 0);
}

/** It follows from the place and the month, so that looking twice shows the same. */
export function contentsOf(game: Game, at: Point, { table }: Cache): Loot {
  if (isEmptied(game, at)) return { fangs: 0 };
  const key = `${keyOf(at)} ${Math.floor(game.state.clock / REFILL_SECONDS)}`;
  const roll = countedRoller(game.world.seed, "caches", key, { rolls: 0 });
  return rollLoot(game.content, { loot_table: table, size: "medium" }, roll);
}

/** "The" suits any name, where "a" would not suit one such as "claw picks". */
export function lootText({ content }: Game, { fangs, piece }: Loot): string {
  const things = piece ? [`the ${uncapitalised(nameOf(content, piece))}`] : [];
  return listed([...things, ...fangs > 0 ? [plural(fangs, "fang")] : []]);
}

export function worthOf({ content }: Game, { fangs, piece }: Loot): number {
  return fangs + (piece ? Math.ceil(entry(content.items, piece.item).cost_fang) : 0);
}

export function reachCache(game: Game, at: Point): Cache | Refusal {
  if (!isTileAtHand(game, at)) return OUT_OF_REACH;
  const cache = cacheAt(game, at);
  if (!cache) return refuse("There is nothing to steal there.");
  return isEmptied(game, at) ? refuse("You have already emptied it.") : cache;
}

/** To look is no deed, and takes no time. */
export function checkRummage(game: Game, at: Point): Checked {
  const cache = reachCache(game, at);
  if (isRefusal(cache)) return cache;
  return () => {
    game.state.law.rummaged = { at: { x: at.x, y: at.y }, time: game.state.clock };
    report(game, { type: "rummaged" });
  };
}

function makeOffWith(game: Game, loot: Loot, act: Omit<Act, "role">): void {
  game.state.fangs += loot.fangs;
  if (loot.piece) addTo(heroOf(game).bag, loot.piece, 1);
  commitDeed(game, {
    thing: lootText(game, loot),
    ...act,
    role: "theft",
    worth: worthOf(game, loot),
    cry: "cry_thief",
  });
}

/** What is in a cache is not known until it is looked into, so an empty one is not refused. */
export function checkSteal(game: Game, at: Point): Checked {
  const cache = reachCache(game, at);
  if (isRefusal(cache)) return cache;
  return () => {
    const { law, clock, sneaking } = game.state;
    const loot = contentsOf(game, at, cache);
    law.rummaged = null;
    if (worthOf(game, loot) === 0) return report(game, { type: "found_nothing" });
    for (const [key, until] of Object.entries(law.emptied)) if (until <= clock) delete law.emptied[key];
    law.emptied[keyOf(at)] = clock + REFILL_SECONDS;
    makeOffWith(game, loot, {
      whom: occupantsOf(game, cache)[0]?.id,
      place: placeName(game, cache.building),
      noise: RIFLING.noise,
      hiddenBy: sneaking ? "stealth" : undefined,
    });
    advance(game, RIFLING.seconds);
  };
}

/** What a creature carries, and would leave if it were beaten. */
export function carriedBy({ content, world, state }: Game, { id, build }: Creature): Loot {
  const { template } = sheetOf(content, build);
  if (!template || state.law.picked.includes(id)) return { fangs: 0 };
  return rollLoot(content, template, countedRoller(world.seed, "loot", id, { rolls: 0 }));
}

export function checkPickPocket(game: Game, target: string): Checked {
  const mark = personNear(game, target, 1);
  if (isRefusal(mark)) return mark;
  const { person, body } = mark;
  if (game.state.law.picked.includes(person.id)) return refuse("You have had what was in that pocket.");
  if (!isAtHand(game, body.at)) return OUT_OF_REACH;
  return () => {
    const loot = carriedBy(game, body);
    game.state.law.picked.push(person.id);
    const place = `${withArticle(titleOf(game, person).toLowerCase())}'s pocket`;
    const act = { whom: person.id, place, hiddenBy: "sleight_of_hand" } as const;
    const papers = liftPapers(game, person.id);
    if (worthOf(game, loot) > 0) makeOffWith(game, loot, act);
    else if (papers > 0) makeOffWith(game, loot, { ...act, thing: "papers" });
    else report(game, { type: "found_nothing" });
    advance(game, DIPPING_SECONDS);
  };
}
