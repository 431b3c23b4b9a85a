/** One against one: adjacent, on open ground and unsurprised. */
import type { Seed } from "../../core/math/seed.ts";
import { takeTurn } from "../../core/rules/ai/take_turn.ts";
import { outcomeOf } from "../../core/rules/combat/turns.ts";
import type { RulesContent } from "../../core/rules/content.ts";
import { type Creature, isUp } from "../../core/rules/creature.ts";
import type { RulesEvent } from "../../core/rules/events.ts";
import type { Battle } from "../../core/rules/scene.ts";
import { enlist, type Entrant, stageBattle, type Watcher } from "./battle.ts";

export type Corner = "a" | "b";

/** What a side did, its summons included. Damage is counted before it is capped at the target's HP. */
export interface Blows {
  made: number;
  /** Critical hits are among them. */
  hits: number;
  crits: number;
  /** The damage that the hits themselves did. */
  damage: number;
  /** All else that the other side suffered: riders, areas, poison and the like. */
  otherDamage: number;
}

export interface DuelResults {
  readonly trials: number;
  readonly wins: Record<Corner | "draw", number>;
  readonly attacks: Record<Corner, Blows>;
}

export interface DuelTerms {
  readonly seed: Seed;
  readonly trials: number;
  /** A duel that outlasts this many is a draw. */
  readonly rounds: number;
  readonly watch?: Watcher;
}

/** Their ids are `a` and `b`. */
export function duellists(content: RulesContent, a: Entrant, b: Entrant): [Creature, Creature] {
  const first = enlist(content, a, "a", "party", { x: 0, y: 0 });
  return [first, enlist(content, b, "b", "hostile", { x: first.at.span, y: 0 })];
}

function scorer(attacks: DuelResults["attacks"]): (event: RulesEvent) => void {
  const corners = new Map<string, Corner>([["a", "a"], ["b", "b"]]);
  let justHit: string | undefined;
  return (event) => {
    if (event.type === "summoned") corners.set(event.who, corners.get(event.by)!);
    else if (event.type === "attacked") {
      const blows = attacks[corners.get(event.who)!];
      blows.made++;
      if (event.outcome !== "miss") blows.hits++;
      if (event.outcome === "critical") blows.crits++;
    } else if (event.type === "damaged") {
      const dealer = attacks[corners.get(event.who) === "a" ? "b" : "a"];
      dealer[justHit === event.who ? "damage" : "otherDamage"] += event.amount;
    }
    justHit = event.type === "attacked" && event.outcome !== "miss" ? event.target : undefined;
  };
}

/** Whoever falls, yields or runs off has lost. */
function winnerOf({ creatures }: Battle): Corner | "draw" {
  const [a, b] = creatures.map((creature) => isUp(creature) && creature.side !== "neutral");
  return a === b ? "draw" : a ? "a" : "b";
}

export function duel(content: RulesContent, pair: readonly [Creature, Creature], terms: DuelTerms): DuelResults {
  const { seed, trials, rounds } = terms;
  const noBlows = (): Blows => ({ made: 0, hits: 0, crits: 0, damage: 0, otherDamage: 0 });
  const results = { trials, wins: { a: 0, b: 0, draw: 0 }, attacks: { a: noBlows(), b: noBlows() } };
  const score = scorer(results.attacks);
  function watch(event: RulesEvent, battle: Battle): void {
    score(event);
    terms.watch?.(event, battle);
  }
  for (let trial = 1; trial <= trials; trial++) {
    // The forgiving mode gives the party's side no death saves, which the other side never has.
    const battle = stageBattle(content, pair, { seed, trial, watch, forgiving: true });
    const { fight } = battle;
    while (fight.round <= rounds && !outcomeOf(battle)) {
      // Nobody withdraws from a duel over a run of misses.
      fight.lastBlood = fight.round;
      takeTurn(battle);
    }
    results.wins[winnerOf(battle)]++;
  }
  return results;
}
