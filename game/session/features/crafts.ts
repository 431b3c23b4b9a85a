import { type Signal, signal } from "@preact/signals";
import { hasMaterial, type Point, type View } from "@theriapolis/core";
import { samePoint } from "../../../core/math/grid.ts";
import { spoken } from "../../../core/rules/words.ts";
import { formatDuration } from "../../../core/world/clock.ts";
import type { BarAction } from "../bar/action.ts";
import type { Tip } from "../intent.ts";
import type { Session } from "../session.ts";
import type { Feature } from "./feature.ts";

/** The tile of the node that the gathering dialog was opened for. */
export const sizedUp: Signal<Point> = signal({ x: 0, y: 0 });

function craftAction(session: Session): BarAction[] {
  const hint = "Make food, remedies and gear, or improve what you have.";
  const [unlisted, run] = [!hasMaterial(session.game), () => session.open("craft")];
  return session.view.value.journey
    ? []
    : [{ does: "craft", label: "Craft", icon: "anvil-impact", hint, unlisted, run }];
}

function nodeTip({ crafts: { nodes } }: View, tile: Point): Tip | undefined {
  const node = nodes.find(({ at }) => samePoint(at, tile));
  if (!node) return undefined;
  const { def: { name, tool }, gives, regrowsIn } = node;
  const how = `Stand beside it${tool ? ` with a ${spoken(tool)}` : ""} to gather`;
  return { title: name, lines: [gives, regrowsIn > 0 ? `Spent for ${formatDuration(regrowsIn)}` : how] };
}

export const crafts: Feature = {
  milestones: ["gathered", "crafted"],
  actions: craftAction,
  tipAt: nodeTip,
  heed(session, events): void {
    const event = events.find((event) => event.type === "sized_up");
    if (!event) return;
    sizedUp.value = event.at;
    session.open(event.what === "node" ? "gather" : "craft");
  },
};
