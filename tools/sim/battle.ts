/** A fight with no world round it, played to its end by the AI. */
import { countedRoller } from "../../core/math/dice.ts";
import type { Point } from "../../core/math/grid.ts";
import type { Seed } from "../../core/math/seed.ts";
import { entry } from "../../core/math/table.ts";
import { takeTurn } from "../../core/rules/ai/take_turn.ts";
import type { HeroChoices } from "../../core/rules/character/choices.ts";
import { createHero } from "../../core/rules/character/creation.ts";
import { emptyFight } from "../../core/rules/combat/fight.ts";
import { joinFight } from "../../core/rules/combat/initiative.ts";
import { beginFirstTurn, type FightOutcome, outcomeOf } from "../../core/rules/combat/turns.ts";
import { zonedBoard } from "../../core/rules/combat/zones.ts";
import type { RulesContent } from "../../core/rules/content.ts";
import { type Creature, makeCreature, type Side } from "../../core/rules/creature.ts";
import type { RulesEvent } from "../../core/rules/events.ts";
import { fullSpan } from "../../core/rules/footing.ts";
import { type Battle, type Board, OPEN_GROUND } from "../../core/rules/scene.ts";
import { SURFACE } from "../../core/world/place.ts";

/** A template's id, or a character with its class's kit and gambits. `taste` is for `suggestLevel`. */
export type Entrant = string | HeroChoices & { readonly level: number; readonly taste?: number };

export type Watcher = (event: RulesEvent, battle: Battle) => void;

export interface Staging {
  readonly seed: Seed;
  /** Each trial under a seed has dice of its own. */
  readonly trial: number;
  readonly ground?: Board;
  readonly forgiving?: boolean;
  readonly watch?: Watcher;
}

export function enlist(content: RulesContent, entrant: Entrant, id: string, side: Side, { x, y }: Point): Creature {
  const at = { x, y, level: SURFACE, span: 1 };
  const creature = typeof entrant === "string"
    ? makeCreature(content, {
      id,
      name: entry(content.npc_templates, entrant).name,
      group: side,
      side,
      build: { kind: "template", template: entrant },
      at,
    })
    : { ...createHero(content, id, entrant, at, entrant.level, entrant.taste), group: side, side };
  creature.at = { x, y, level: SURFACE, span: fullSpan({ content }, creature) };
  return creature;
}

/** The same creature to be used up, so that one enlisting serves many trials. */
function copyOf(creature: Creature): Creature {
  return { ...creature, spent: { ...creature.spent }, bag: creature.bag.map((stack) => ({ ...stack })) };
}

/** Rolls initiative for copies of some creatures and begins the first turn. Nobody is surprised. */
export function stageBattle(content: RulesContent, cast: readonly Creature[], staging: Staging): Battle {
  const { seed, trial, ground = OPEN_GROUND, forgiving = false, watch } = staging;
  const fight = emptyFight(trial);
  const creatures = cast.map(copyOf);
  const battle: Battle = {
    content,
    board: zonedBoard(content, ground, fight),
    creatures,
    fight,
    forgiving,
    roll: countedRoller(seed, "combat", String(trial), fight),
    emit: (event) => watch?.(event, battle),
    admit: (creature) => creatures.push(creature),
    setFixture() {},
  };
  joinFight(battle, creatures);
  beginFirstTurn(battle);
  return battle;
}

export function playOut(battle: Battle): FightOutcome {
  for (;;) {
    const outcome = outcomeOf(battle);
    if (outcome) return outcome;
    takeTurn(battle);
  }
}
