import {
  type Choice,
  type CreatureView,
  type DeedPreview,
  type Game,
  type Point,
  previewDeed,
  previewMove,
  previewMoves,
  type Route,
  type View,
} from "@theriapolis/core";
import { type Body, distance, samePoint } from "../../core/math/grid.ts";
import { capitalised, listed, plural } from "../../core/rules/words.ts";
import type { Plans } from "../render/overlay/plans.ts";
import { percent } from "../words.ts";
import { trapTip } from "./features/traps.ts";
import { creatureOn, creatureTip, type Intent, vitals } from "./intent.ts";
import { isDownedFoe, type Mark } from "./marks.ts";

function routePlans(from: Body, { path, provokes }: Route): Plans {
  const { span } = from;
  return {
    path: [from, ...path.map((step) => ({ ...step, span }))],
    perils: provokes.map(({ at }) => ({ ...at, span })),
  };
}

function warningsOf({ provokes, harmfulGround }: Route): string[] {
  return [
    ...provokes.map(({ name, chance }) => `Opportunity attack from ${name}: ${percent(chance)} to hit`),
    ...harmfulGround ? ["Crosses harmful ground"] : [],
  ];
}

export function moveIntent(game: Game, view: View, tile: Point): Intent {
  const { fight } = view;
  const route = previewMove(game, tile);
  const zones = fight?.zones.filter(({ tiles }) => tiles.some((other) => samePoint(other, tile))) ?? [];
  const trap = trapTip(view, tile);
  const warnings = [...route ? warningsOf(route) : [], ...trap?.warnings ?? []];
  const cover = game.ground.fixtureAt(tile.x, tile.y);
  const lines = [
    ...trap ? [trap.title, ...trap.lines ?? []] : [],
    ...zones.map(({ name, text }) => `${name}: ${text}`),
    ...cover?.cover ? [`${cover.name}: ${cover.cover === "half" ? "half" : "three-quarter"} cover`] : [],
  ];
  const title = route?.path.length ? `Move ${plural(route.path.length, "tile")}` : "Ground";
  return {
    plans: fight?.active && route ? routePlans(fight.active.at, route) : {},
    tip: warnings.length + lines.length > 0 ? { title, lines, warnings } : undefined,
    verb: route?.path.length ? title : route ? undefined : "Out of reach this turn",
    act: (pilot) => pilot.order({ type: "move", to: tile }),
  };
}

/** The walk that gets nearest to a foe who is too far to strike. */
function closing(game: Game, from: Body, target: Body): Route | undefined {
  const gap = (tile: Point) => distance({ ...tile, span: from.span }, target);
  const nearest = previewMoves(game)?.tiles().reduce((best, tile) => gap(tile) < gap(best) ? tile : best);
  return nearest && gap(nearest) < gap(from) ? previewMove(game, nearest) : undefined;
}

/** An area may catch nobody, or fall short of the foe that it is pointed at. */
function missWarnings({ targets, warning }: DeedPreview, pointedAt: CreatureView | undefined): string[] {
  const isMissed = pointedAt?.side === "hostile" && !targets.some(({ id }) => id === pointedAt.id);
  return [...warning ? [warning] : [], ...isMissed ? [`Does not reach ${pointedAt.name}`] : []];
}

/** `mark` is the creature or tile that the choice is aimed at, if it needs one. */
export function deedIntent(game: Game, view: View, choice: Choice, mark?: Mark): Intent | undefined {
  const actor = view.fight?.active;
  const creature = mark && "id" in mark ? mark : undefined;
  const aim = !mark ? {} : "id" in mark ? { target: mark.id } : { at: mark };
  const preview = previewDeed(game, choice.deed, aim);
  if (!actor || !preview) return undefined;
  const { targets, tiles, commands, refused } = preview;
  const approach = refused && !choice.refused && creature && preview.targets.length > 0
    ? closing(game, actor.at, creature.at)
    : undefined;
  const route = approach ?? preview;
  const struck = targets.flatMap(({ id, forecasts }) => {
    const target = view.creatures.find((creature) => creature.id === id);
    return target ? [{ target, forecasts }] : [];
  });
  const isArea = tiles.length > 0;
  // Scenery that would fall on nobody still lists its user, for the sake of the roll to work it.
  const caught = struck.filter(({ target }) => choice.kind !== "scenery" || target.id !== actor.id);
  const missed = isArea ? missWarnings(preview, aim.at && creatureOn(view, aim.at)) : [];
  return {
    plans: {
      ...routePlans(actor.at, route),
      area: tiles,
      target: mark && { ...creature?.at ?? aim.at!, hostile: creature?.side === "hostile" },
      odds: isArea
        ? caught.map(({ target, forecasts }) => ({
          ...target.at,
          text: chanceOf(forecasts),
          friendly: target.side === "party",
        }))
        : [],
    },
    tip: {
      title: creature ? `${creature.name} · ${vitals(creature)}` : choice.name,
      lines: [
        ...creature ? [[choice.name, ...choice.kind === "attack" ? [] : [choice.cost]].join(" · ")] : [choice.cost],
        ...creature?.badges.length ? [`Is ${listed(creature.badges.map(({ name }) => name))}`] : [],
        ...struck.length === 0 ? [choice.text] : [],
        ...route.path.length > 0 && !approach ? [`Move ${plural(route.path.length, "tile")} first`] : [],
      ],
      outcomes: struck.map(({ target, forecasts }) => ({
        name: isArea && caught.length > 0 || struck.length > 1 ? target.name : undefined,
        friendly: target.side === "party",
        forecasts: forecasts.map((forecast) =>
          forecast.chance === undefined ? { ...forecast, text: capitalised(forecast.text) } : forecast
        ),
      })),
      warnings: [...missed, ...warningsOf(route)],
      refused: approach ? `${refused} This only moves you closer.` : refused,
    },
    verb: approach ? `Move ${plural(approach.path.length, "tile")}` : choice.name,
    act: approach
      ? (pilot) => pilot.order({ type: "walk", path: approach.path })
      : refused
      ? undefined
      : (pilot) => pilot.order(...commands),
  };
}

/** The chance that every roll goes the user's way. */
function chanceOf(forecasts: readonly { chance?: number }[]): string {
  return percent(forecasts.reduce((all, { chance = 1 }) => all * chance, 1));
}

/** What pointing at a tile means while a choice is in hand. Anywhere that it cannot be aimed at means a move. */
export function fightIntent(game: Game, view: View, choice: Choice | undefined, tile: Point): Intent | undefined {
  const creature = creatureOn(view, tile);
  const fits = choice?.spots.length ? choice.spots.some((spot) => samePoint(spot, tile)) : choice?.aim === "tile";
  if (choice && fits) return deedIntent(game, view, choice, tile);
  if (!creature) return moveIntent(game, view, tile);
  const isMark = choice?.aim === (creature.side === "party" ? "ally" : "foe") && creature.side !== "neutral" &&
    !isDownedFoe(creature);
  return choice && isMark && deedIntent(game, view, choice, creature) || { plans: {}, tip: creatureTip(creature) };
}
