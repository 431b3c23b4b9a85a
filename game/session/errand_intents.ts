import { type Game, interactions, isRefusal, planJourney, type Point, previewWalk, type View } from "@theriapolis/core";
import { samePoint } from "../../core/math/grid.ts";
import { HIRING_HALLS } from "../../core/play/commands/hiring.ts";
import { listGoods } from "../../core/play/narrate/narrate.ts";
import { formatDuration } from "../../core/world/clock.ts";
import { whereabouts } from "../../core/world/whereabouts.ts";
import type { Landmark } from "../render/overlay/places.ts";
import { DANGER_NAMES } from "../ui/words.ts";
import { creatureOn, creatureTip, type Intent, type Tip } from "./intent.ts";

export function mapIntent(game: Game, landmarks: readonly Landmark[], tile: Point): Intent {
  const landmark = landmarks.find((landmark) => samePoint(landmark, tile));
  const route = planJourney(game, tile);
  const land = game.ground.settlementAt(tile.x, tile.y)?.name ?? game.ground.biomeAt(tile.x, tile.y).name;
  if (isRefusal(route)) return { plans: {}, tip: { title: landmark?.name ?? land, refused: route.refused } };
  const { name, dangerZone, ruler } = whereabouts(game.ground, tile);
  const about = landmark?.description ?? [land, ruler].filter(Boolean).join(" · ");
  return {
    plans: { route: { points: route.points, taken: false } },
    tip: {
      title: landmark?.name ?? name,
      figure: [formatDuration(route.seconds), "on foot"],
      lines: [`${about} · danger: ${DANGER_NAMES[dangerZone]}`],
    },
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
  if (!building || entered) return undefined;
  return {
    title: building.name,
    lines: HIRING_HALLS.includes(building.purpose) ? ["Companions wait here for hire"] : [],
  };
}

export function walkIntent(game: Game, view: View, tile: Point): Intent {
  const offer = interactions(game).find(({ at }) => samePoint(at, tile));
  if (offer) {
    const tip = { title: offer.label, refused: offer.refused };
    return { plans: { target: { ...tile, hostile: false } }, tip, act: (pilot) => pilot.order(offer.command) };
  }
  const { at } = view.hero;
  const tip = groundTip(game, view, tile);
  const path = previewWalk(game, tile);
  if (!path) return { plans: {}, tip, act: (pilot) => pilot.session.notices.tell("You see no way to walk there.") };
  // Walking up to a stranger stops beside them.
  const creature = creatureOn(view, tile);
  const steps = creature && creature.side !== "party" ? path.slice(0, -1) : path;
  return {
    plans: { path: [at, ...steps.map((step) => ({ ...step, span: at.span }))] },
    tip,
    act: (pilot) => pilot.walk(at, steps),
  };
}
