/** The buttons for getting about under the ground. */
import { type Command, type FloorView, type Outing, previewExplore, previewStairs, type View } from "@theriapolis/core";
import { distance } from "../../../core/math/grid.ts";
import { SEARCH } from "../../../core/play/delve/secrets.ts";
import { plural } from "../../../core/rules/words.ts";
import { formatDuration } from "../../../core/world/clock.ts";
import { followHero } from "../direction.ts";
import type { Session } from "../session.ts";
import { type BarAction, ordering } from "./action.ts";

/** What a walk does on arriving without being asked. A gamble or a change of floor waits for a second press. */
const UNASKED: readonly Command["type"][] = ["open_cache", "unlock", "read"];

function sightsIn({ delve: { floor } }: View): number {
  return floor
    ? [floor.stairs, floor.locks, floor.caches, floor.inscriptions, floor.climbs, floor.hazards].flat().length
    : 0;
}

/** Plans again at each step, since each shows more. Only its first step will enter a hazard. */
function* walk(session: Session, plan: () => Outing | undefined, stopsForSights: boolean): Generator<Command, void> {
  const sights = sightsIn(session.latest.value);
  for (let steps = 0, outing = plan(); outing; steps++, outing = plan()) {
    const view = session.latest.value;
    const { hero: { at }, delve: { floor } } = view;
    const { path: [next], command } = outing;
    if (!next) {
      if (command && (steps === 0 || UNASKED.includes(command.type))) yield command;
      return;
    }
    if (stopsForSights && sightsIn(view) > sights) return;
    const hazard = floor?.hazards.find(({ tiles }) => tiles.some((tile) => distance({ ...at, ...next }, tile) === 0));
    if (hazard && steps > 0) {
      const text = `The only way on is through the ${hazard.name.toLowerCase()}.`;
      return session.notices.post({ text, detail: hazard.risk, tone: "bad" });
    }
    yield { type: "step", dx: next.x - at.x, dy: next.y - at.y };
  }
}

function setOff(session: Session, plan: () => Outing | undefined, otherwise: string, stopsForSights = false): void {
  if (!plan()) return session.notices.tell(otherwise);
  const commands = walk(session, plan, stopsForSights);
  followHero(session.stage);
  session.pilot.pursue(() => commands.next().value ?? undefined);
}

function exploreAction(session: Session, { locks: [lock] }: FloorView): BarAction {
  const done = lock
    ? `There is nothing more to see here without the ${lock.key}.`
    : "You have seen all that you can reach on this floor.";
  return {
    does: "explore",
    label: "Explore",
    icon: "compass",
    hint: "Walk to the nearest thing still to see or open, and stop for anything new.",
    run: () => setOff(session, () => previewExplore(session.game), done, true),
  };
}

function searchAction(session: Session): BarAction {
  const hint = `Spend ${formatDuration(SEARCH.seconds)} looking for secret doors within ${SEARCH.tiles} tiles. ` +
    `Investigation at +${SEARCH.bonus}, and searching the same wall again finds no more.`;
  return { does: "search", label: "Search", icon: "magnifying-glass", hint, ...ordering(session, { type: "search" }) };
}

/** Beside the stairs, it takes them. */
function stairsAction(session: Session, way: "up" | "down"): BarAction {
  return {
    does: `stairs_${way}`,
    label: way === "up" ? "Back to the stairs" : "To the stairs down",
    icon: "stairs",
    hint: `Walk to the stairs ${way}, over ground that you have seen. Beside them, take them.`,
    run: () => setOff(session, () => previewStairs(session.game, way), "You know of no way there."),
  };
}

export function delvingActions(session: Session): BarAction[] {
  const { floor } = session.view.value.delve;
  return floor ? [exploreAction(session, floor), searchAction(session)] : [];
}

export function delvingOffers(session: Session): BarAction[] {
  const { delve: { floor }, hero, creatures } = session.view.value;
  if (!floor) return [];
  const isWatched = creatures.some(({ side }) => side === "hostile");
  const mayLeave = floor.cleared && !isWatched;
  const leave: BarAction = {
    does: "stairs_up",
    label: "Leave the dungeon",
    icon: "exit-door",
    hint: "Go all the way back to the open air.",
    tag: floor.piles.length > 0 ? `${plural(floor.piles.length, "pile")} untaken` : undefined,
    ...ordering(session, { type: "leave_dungeon" }),
  };
  const hold: BarAction = {
    // The key for waiting, which is refused while a foe is in sight.
    does: "wait",
    label: "Hold still",
    icon: "hourglass",
    hint: "Stay where you are while a guard on its round takes one step.",
    ...ordering(session, { type: "hold_still" }),
  };
  // Beside the stairs F takes them, unless there is a foe to attack.
  const stairs = floor.stairs.filter((one) =>
    (isWatched || distance(one, hero.at) > 1) && !(mayLeave && one.way === "up")
  );
  return [
    ...isWatched ? [hold] : [],
    ...mayLeave ? [leave] : [],
    ...stairs.map(({ way }) => stairsAction(session, way)),
  ];
}
