import type { VNode } from "preact";
import type { Aim } from "../../session/aim.ts";

/** CSS pixels between a tip and what it points at. */
const GAP = 26;

/** Opens away from whoever is acting, unless that is too near an edge. */
function side(at: number, actor: number, extent: number, room: number): "before" | "after" {
  if (at < room) return "after";
  return at > extent - room || at < actor ? "before" : "after";
}

export function Tooltip({ aim }: { aim: Aim }): VNode | null {
  const tip = aim.tip.value;
  if (!tip) return null;
  const { x, y } = tip.at;
  const across = side(x, tip.actor.x, innerWidth, 340) === "after"
    ? { left: `${x + GAP}px` }
    : { right: `${innerWidth - x + GAP}px` };
  const down = side(y, tip.actor.y, innerHeight, 230) === "after"
    ? { top: `${y + GAP / 2}px` }
    : { bottom: `${innerHeight - y + GAP / 2}px` };
  return (
    <div class="panel tooltip" role="tooltip" style={{ ...across, ...down }}>
      <h3>{tip.title}</h3>
      {tip.figure && (
        <p>
          <strong>{tip.figure[0]}</strong> {tip.figure[1]}
        </p>
      )}
      {tip.lines.map((line) => <p key={line} class="dim">{line}</p>)}
      {tip.refused && <p class="bad">{tip.refused}</p>}
    </div>
  );
}
