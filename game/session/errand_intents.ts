import { talkTo } from "./features/companions.ts";
import {
  type Command,
  type CreatureView,
  type Game,
  interactions,
  isRefusal,
  planJourney,
  type Point,
  previewWalk,
  type View,
} from "@theriapolis/core";
import { samePoint } from "../../core/math/grid.ts";
import { HIRING_HALLS } from "../../core/play/townsfolk/inns.ts";
import { shopAt } from "../../core/play/townsfolk/shops.ts";
import { REACH_TILES } from "../../core/play/talk/mod.ts";
import { listGoods } from "../../core/play/narrate/goods.ts";
import { plural } from "../../core/rules/words.ts";
import { formatDuration } from "../../core/world/clock.ts";
import { whereabouts } from "../../core/world/whereabouts.ts";
import { worded } from "../input/touch.ts";
import type { Landmark } from "../render/overlay/places.ts";
import { DANGER_NAMES, dotted } from "../words.ts";
import { FEATURES } from "./features/features.ts";
import { creatureOn, creatureTip, type Intent, isFolk, type Tip } from "./intent.ts";
import { errandOf } from "./interaction.ts";
import { journeyTip } from "./journey_tip.ts";
import { noteIntent, placingIn } from "./map_notes.ts";
import { raceIn, raceTip } from "./race.ts";
import { callOn } from "./visits.ts";

/** These cost nothing and risk nothing, so a click from afar does them on getting there. */
const LOOKS: readonly Command["type"][] = ["read_board", "read", "size_up", "take_paper"];

export function mapIntent(game: Game, view: View, landmarks: readonly Landmark[], tile: Point): Intent {
  if (placingIn.peek() === view) return noteIntent(tile);
  const landmark = landmarks.find((landmark) => samePoint(landmark, tile));
  const route = planJourney(game, tile);
  const land = game.ground.settlementAt(tile.x, tile.y)?.name ?? game.ground.biomeAt(tile.x, tile.y).name;
  if (isRefusal(route)) return { plans: {}, tip: { title: landmark?.name ?? land, refused: route.refused } };
  const { name, dangerZone, ruler } = whereabouts(game.ground, tile);
  const about = landmark?.description ?? dotted(land, ruler);
  const { how, lines, warnings } = journeyTip(view, route);
  const town = landmark && game.ground.settlementAt(tile.x, tile.y);
  const race = town && raceTip(raceIn(game, view), town.name, view.clock, view.clock + route.seconds);
  return {
    plans: { route: { points: route.points, taken: false } },
    tip: {
      title: landmark?.name ?? name,
      figure: [formatDuration(route.seconds), how],
      lines: [...lines, `${about} · danger: ${DANGER_NAMES[dangerZone]}`, ...race?.lines ?? []],
      warnings: [...warnings, ...race?.warnings ?? []],
    },
    verb: "Travel",
    act: (pilot) => pilot.travel(tile),
  };
}

function groundTip(game: Game, view: View, tile: Point): Tip | undefined {
  const creature = creatureOn(view, tile);
  if (creature) return creatureTip(creature);
  const pile = view.piles.find(({ at }) => samePoint(at, tile));
  if (pile) return { title: pile.body ?? "On the ground", lines: [listGoods(pile.goods)] };
  const [known] = FEATURES.flatMap(({ tipAt }) => tipAt?.(view, tile) ?? []);
  if (known) return known;
  const building = game.ground.buildingAt(tile.x, tile.y);
  const entered = building && building.id === game.ground.buildingAt(view.hero.at.x, view.hero.at.y)?.id;
  if (!building || entered) return undefined;
  return {
    title: building.name,
    lines: [
      ...HIRING_HALLS.includes(building.purpose) ? ["Companions wait here for hire"] : [],
      ...shopAt(game, tile) ? ["Buys and sells"] : [],
    ],
  };
}

/** A click on a townsperson walks up and talks. */
function folkIntent(game: Game, { hero: { at }, talk }: View, person: CreatureView): Intent {
  const near = talk.nearby.find(({ id }) => id === person.id);
  const refused = near?.options.find(({ command }) => command.type === "talk")?.refused;
  const { title, lines = [] } = creatureTip(person);
  const steps = near ? [] : previewWalk(game, person.at)?.slice(0, -REACH_TILES) ?? [];
  const gesture = worded(
    `${refused ? "Right" : "Click to talk · right"}-click to ${near ? "examine" : "look"}`,
    `${refused ? "Hold" : "Tap to talk · hold"} to look`,
  );
  return {
    plans: {
      path: [at, ...steps.map((step) => ({ ...step, span: at.span }))],
      target: { ...person.at, hostile: false },
    },
    tip: { title, lines, gesture, refused },
    verb: "Talk",
    act: ({ session }) => callOn(session, person, "talk"),
  };
}

function companionIntent({ id, name, title }: CreatureView): Intent {
  const tip = {
    title: name,
    lines: [title],
    gesture: worded("Click to talk · right-click or [examine] for the card", "Tap to talk · hold for the card"),
  };
  return { plans: {}, tip, verb: "Talk", act: ({ session }) => talkTo(session, id) };
}

function* lookOver(game: Game, tile: Point): Generator<Command, undefined> {
  const offer = interactions(game).find(({ at }) => samePoint(at, tile));
  if (offer && !offer.refused && LOOKS.includes(offer.command.type)) yield offer.command;
}

export function walkIntent(game: Game, view: View, tile: Point): Intent {
  const creature = creatureOn(view, tile);
  if (creature && isFolk(creature)) return folkIntent(game, view, creature);
  const offer = interactions(game).find(({ at }) => samePoint(at, tile));
  if (offer) {
    const { label, lines, act } = errandOf(view, offer);
    const tip = { title: label, lines, refused: offer.refused };
    return { plans: { target: { ...tile, hostile: false } }, tip, verb: label, act };
  }
  if (creature && view.companions.present.includes(creature.id)) return companionIntent(creature);
  const { at } = view.hero;
  const tip = groundTip(game, view, tile);
  const path = previewWalk(game, tile);
  const verb = "You see no way to walk there";
  if (!path) return { plans: {}, tip, verb, act: (pilot) => pilot.session.notices.tell(`${verb}.`) };
  // Walking up to a stranger stops beside them.
  const steps = creature && creature.side !== "party" ? path.slice(0, -1) : path;
  return {
    plans: { path: [at, ...steps.map((step) => ({ ...step, span: at.span }))] },
    tip,
    verb: steps.length > 0 ? `Walk ${plural(steps.length, "step")}` : undefined,
    act(pilot): void {
      const look = lookOver(game, tile);
      pilot.walk(at, steps, () => look.next().value);
    },
  };
}
