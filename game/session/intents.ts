/** What a click on a tile would do: the preview drawn for it, the tooltip, and the commands. */
import {
  type AttackPreview,
  type Command,
  type CreatureView,
  type Game,
  interactions,
  isRefusal,
  observeMember,
  planJourney,
  type Point,
  previewAttack,
  previewMoves,
  previewWalk,
  type View,
} from "@theriapolis/core";
import { formatDice, signed } from "../../core/math/dice.ts";
import { distance, samePoint } from "../../core/math/grid.ts";
import { listGoods } from "../../core/play/narrate.ts";
import type { Tally } from "../../core/rules/tally.ts";
import { formatDuration } from "../../core/world/clock.ts";
import { whereabouts } from "../../core/world/whereabouts.ts";
import type { Landmark } from "../render/overlay/places.ts";
import type { Plans } from "../render/overlay/plans.ts";
import { DANGER_NAMES, plural } from "../ui/words.ts";
import type { Pilot } from "./pilot.ts";

export interface Tip {
  readonly title: string;
  /** A large figure, and the words that follow it. */
  readonly figure?: readonly [string, string];
  readonly lines: readonly string[];
  readonly refused?: string;
}

export interface Intent {
  readonly plans: Plans;
  readonly tip?: Tip;
  readonly act?: (pilot: Pilot) => void;
}

function creatureOn(view: View, tile: Point): CreatureView | undefined {
  return view.creatures.find(({ at, life }) => life.state !== "dead" && distance(at, tile) === 0);
}

function vitals({ hp, maxHp, ac }: CreatureView): string {
  return `${hp}/${maxHp} HP · AC ${ac}`;
}

function creatureTip(creature: CreatureView): Tip {
  return { title: creature.name, lines: [creature.side === "neutral" ? "Peaceful" : vitals(creature)] };
}

export function mapIntent(game: Game, landmarks: readonly Landmark[], tile: Point): Intent {
  const landmark = landmarks.find((landmark) => samePoint(landmark, tile));
  const route = planJourney(game, tile);
  if (isRefusal(route)) {
    return {
      plans: {},
      tip: { title: landmark?.name ?? game.ground.biomeAt(tile.x, tile.y).name, lines: [], refused: route.refused },
    };
  }
  const { name, dangerZone } = whereabouts(game.ground, tile);
  const about = `${landmark?.description ?? game.ground.biomeAt(tile.x, tile.y).name} · danger: ${
    DANGER_NAMES[dangerZone]
  }`;
  return {
    plans: { route: { points: route.points, taken: false } },
    tip: { title: landmark?.name ?? name, figure: [formatDuration(route.seconds), "on foot"], lines: [about] },
    act: (pilot) => pilot.travel(tile),
  };
}

function groundTip(game: Game, view: View, tile: Point): Tip | undefined {
  const creature = creatureOn(view, tile);
  if (creature) return creatureTip(creature);
  const pile = view.piles.find(({ at }) => samePoint(at, tile));
  if (pile) return { title: "On the ground", lines: [listGoods(pile.goods)] };
  const building = game.ground.buildingAt(tile.x, tile.y);
  const entered = building && building.id === game.ground.buildingAt(view.hero.at.x, view.hero.at.y)?.id;
  return building && !entered ? { title: building.name, lines: [] } : undefined;
}

/** A click on a roof means the building's door, since what is under the roof is not known. */
function walkTarget(game: Game, { hero }: View, tile: Point): Point {
  const building = game.ground.buildingAt(tile.x, tile.y);
  if (!building || building.id === game.ground.buildingAt(hero.at.x, hero.at.y)?.id) return tile;
  return building.doors.toSorted((a, b) => distance(a, hero.at) - distance(b, hero.at))[0] ?? tile;
}

export function walkIntent(game: Game, view: View, tile: Point): Intent {
  const offer = interactions(game).find(({ at }) => samePoint(at, tile));
  if (offer) {
    const tip = { title: offer.label, lines: [], refused: offer.refused };
    return { plans: { target: { ...tile, hostile: false } }, tip, act: (pilot) => pilot.order(offer.command) };
  }
  const { at } = view.hero;
  const tip = groundTip(game, view, tile);
  const path = previewWalk(game, walkTarget(game, view, tile));
  if (!path) {
    return {
      plans: {},
      tip,
      act: (pilot) => pilot.session.notices.post({ text: "You see no way to walk there.", tone: "plain" }),
    };
  }
  // Walking up to someone stops beside them.
  const steps = creatureOn(view, tile) ? path.slice(0, -1) : path;
  return {
    plans: { path: [at, ...steps.map((step) => ({ ...step, span: at.span }))] },
    tip,
    act: (pilot) => pilot.walk(at, steps),
  };
}

function itemised({ terms }: Tally): string {
  return terms.map(({ label, value }) => `${signed(value)} ${label}`).join(", ");
}

function oddsLines({ odds, path }: AttackPreview): string[] {
  const { toHit, ac, edge, dice, damageBonus } = odds;
  const rolled = dice.filter(({ count }) => count > 0)
    .map(({ label, count, sides }, i) => `${formatDice({ count, sides, bonus: 0 })}${i > 0 ? ` ${label}` : ""}`);
  return [
    `${signed(toHit.total)} against AC ${ac.total}${toHit.terms.length > 0 ? `: ${itemised(toHit)}` : ""}`,
    `Damage: ${[...rolled, itemised(damageBonus)].filter(Boolean).join(", ")}`,
    edge.advantage.length > 0 && `Advantage: ${edge.advantage.join(", ")}`,
    edge.disadvantage.length > 0 && `Disadvantage: ${edge.disadvantage.join(", ")}`,
    path.length > 0 && `Move ${plural(path.length, "tile")} first`,
  ].filter((line) => line !== false);
}

export function attackIntent(game: Game, view: View, attackIndex: number, target: CreatureView): Intent | undefined {
  const attacker = view.fight?.active;
  const attacks = attacker && observeMember(game, attacker.id)?.sheet.attacks;
  const attack = attacks?.[attackIndex] ?? attacks?.[0];
  const preview = attack && previewAttack(game, attack.id, target.id);
  if (!attacker || !attack || !preview) return undefined;
  const { odds, path, refused } = preview;
  const damage = odds.least === odds.most ? odds.least : `${odds.least}–${odds.most}`;
  const strike: Command = { type: "attack", attack: attack.id, target: target.id };
  const to = path.at(-1);
  return {
    plans: {
      path: [attacker.at, ...path.map((step) => ({ ...step, span: attacker.at.span }))],
      target: { ...target.at, hostile: true },
    },
    tip: {
      title: `${target.name} · ${target.hp}/${target.maxHp}`,
      figure: [`${Math.round(100 * odds.chance)}%`, `to hit · ${damage} ${attack.type}`],
      lines: oddsLines(preview),
      refused,
    },
    act: refused ? undefined : (pilot) => pilot.order(...(to ? [{ type: "move", to } as const] : []), strike),
  };
}

export function fightIntent(game: Game, view: View, attackIndex: number, tile: Point): Intent | undefined {
  const creature = creatureOn(view, tile);
  if (creature) return attackIntent(game, view, attackIndex, creature) ?? { plans: {}, tip: creatureTip(creature) };
  const from = view.fight?.active?.at;
  const path = previewMoves(game)?.pathTo(tile);
  const plans = from && path ? { path: [from, ...path.map((step) => ({ ...step, span: from.span }))] } : {};
  return { plans, act: (pilot) => pilot.order({ type: "move", to: tile }) };
}
