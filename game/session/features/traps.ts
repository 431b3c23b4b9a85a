import { type Command, type GameEvent, interactions, type Point, type TrapView, type View } from "@theriapolis/core";
import { type Body, distance, samePoint } from "../../../core/math/grid.ts";
import { listed, uncapitalised } from "../../../core/rules/words.ts";
import { worded } from "../../input/touch.ts";
import type { BarAction } from "../bar/action.ts";
import type { Tip } from "../intent.ts";
import { errandOf } from "../interaction.ts";
import type { Notice } from "../notices.ts";
import type { Session } from "../session.ts";
import type { Feature } from "./feature.ts";

function armedNear({ traps }: View, body: Body, tiles: number): TrapView | undefined {
  return traps.known.find(({ at, status }) => status === "found" && distance(body, at) <= tiles);
}

/** Whether a step of a planned walk would set off a known trap. If so, it tells the player. */
export function balksAt({ view: { value: view }, notices }: Session, command: Command): boolean {
  if (command.type !== "step") return false;
  const { at } = view.hero;
  const trap = armedNear(view, { ...at, x: at.x + command.dx, y: at.y + command.dy }, 0);
  if (!trap || distance(at, trap.at) === 0) return false;
  notices.tell(`You stop short of the ${uncapitalised(trap.name)}.`);
  return true;
}

export function trapTip(view: View, tile: Point): Tip | undefined {
  const trap = view.traps.known.find(({ at }) => samePoint(at, tile));
  if (!trap) return undefined;
  const { name: title, status, sign, effects, glosses, springsInFight } = trap;
  if (status !== "found") {
    return { title, lines: [`${status === "sprung" ? "Sprung" : "Disarmed"}, and safe to cross`] };
  }
  const inFight = springsInFight
    ? "Safe to step over in a fight. It springs on anyone thrown on to it"
    : "It will not spring during a fight";
  return { title, lines: [sign, view.fight ? inFight : "Stand beside it to disarm it", ...glosses], warnings: effects };
}

/** F has the disarming already, unless something more pressing has F. */
function offers(session: Session): BarAction[] {
  const { game, pilot, aim, view: { value: view } } = session;
  if (!armedNear(view, view.hero.at, 1)) return [];
  const all = interactions(game);
  const offer = all.find(({ command }) => command.type === "disarm");
  if (!offer) return [];
  const { label, lines, act } = errandOf(view, offer);
  const { x, y, span } = view.hero.at;
  const towards = (to: number, from: number) => to < from ? -1 : Number(to >= from + span);
  const step: Command = { type: "step", dx: towards(offer.at.x, x), dy: towards(offer.at.y, y) };
  const disarm: BarAction = { does: "disarm", label, icon: "toolbox", hint: lines.join(" · "), run: () => act(pilot) };
  const tread: BarAction = {
    label: "Step on it",
    icon: "boot-prints",
    hint: `Walk on to the trap, and set it off.${worded(" A fresh press of a direction key does the same.", "")}`,
    run: () => session.send(step),
  };
  const isOnF = offer === all[0] && aim.foes().length === 0;
  return [{ ...disarm, unlisted: isOnF }, ...distance(view.hero.at, offer.at) > 0 ? [tread] : []];
}

/** One notice for all who were caught, since a party's would crowd out the trap itself. */
function carriedNotice(events: readonly GameEvent[], { party, fight }: View): Notice | undefined {
  const carried = events.filter((event) => event.type === "affliction_carried");
  if (carried.length === 0 || fight) return undefined;
  const names = party.filter(({ id }) => carried.some(({ who }) => who === id)).map(({ name }) => name);
  const conditions = [...new Set(carried.map(({ condition }) => condition))];
  const text = `${listed(names)} will be ${listed(conditions)} in the next fight.`;
  return { text, detail: "A night's sleep lifts it", tone: "bad" };
}

export const traps: Feature = {
  headlines: ["trap_found", "trap_disarmed", "trap_sprung", "floor_gave_way"],
  alarms: ["trap_found", "trap_sprung"],
  milestones: ["trap_disarmed", "trap_sprung"],
  offers,
  tipAt: trapTip,
  heed({ pilot, notices }, events, view): void {
    const notice = carriedNotice(events, view);
    if (notice) notices.post(notice);
    // Beside a trap, each step takes a fresh press.
    if (!view.fight && armedNear(view, view.hero.at, 1)) pilot.letGo();
  },
};
