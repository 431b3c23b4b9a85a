import type { VNode } from "preact";
import { type Face, FACE_SIZE, STRIKES } from "../../../../core/play/crafts/games/mining.ts";
import { Icon } from "../../parts/icon.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { type BoardProps, stepThrough } from "./board.ts";

function middleOf(cell: number): { x: number; y: number } {
  return { x: cell % FACE_SIZE + 0.5, y: Math.floor(cell / FACE_SIZE) + 0.5 };
}

/** A line through some cells, with a kink between each two. */
function crackThrough(cells: readonly number[]): string {
  return cells.map(middleOf).map(({ x, y }, i, all) => {
    const last = all[i - 1];
    if (!last) return `M${x} ${y}`;
    const [dx, dy] = [x - last.x, y - last.y];
    const kink = (along: number, aside: number) =>
      `L${last.x + dx * along + dy * aside} ${last.y + dy * along + dx * aside}`;
    return `${kink(0.3, 0.09)}${kink(0.65, -0.08)}L${x} ${y}`;
  }).join("");
}

export function RockFace({ pattern: { ore, start }, moves, options, play }: BoardProps<Face>): VNode {
  const head = moves.at(-1) ?? start;
  useKeys((_, event) => {
    const step = stepThrough(FACE_SIZE, event);
    if (step && !event.repeat) play(head + step);
    return step !== undefined;
  });
  return (
    <div class="quarry">
      <div class="rock-face" role="group" aria-label="Rock face">
        {ore.map((worth, cell) => {
          const { x, y } = middleOf(cell);
          const what = cell === start ? "the start" : worth === null ? "hard stone" : `${worth} ore`;
          return (
            <button
              key={cell}
              type="button"
              tabIndex={-1}
              aria-label={`Row ${y + 0.5}, column ${x + 0.5}: ${what}`}
              aria-disabled={!options.includes(cell)}
              data-state={worth === null ? "hard" : cell === start || moves.includes(cell) ? "struck" : "whole"}
              onClick={() => play(cell)}
            >
              {Array.from({ length: worth ?? 0 }, (_, i) => <i key={i} />)}
            </button>
          );
        })}
        <svg class="crack" viewBox={`0 0 ${FACE_SIZE} ${FACE_SIZE}`} aria-hidden="true">
          <path d={crackThrough([start, ...moves])} />
        </svg>
        <span
          class="pick"
          key={head}
          style={{ left: `${100 * middleOf(head).x / FACE_SIZE}%`, top: `${100 * middleOf(head).y / FACE_SIZE}%` }}
        >
          <Icon name="war-pick" />
        </span>
      </div>
      <p class="strikes">
        <b>{STRIKES - moves.length}</b> {STRIKES - moves.length === 1 ? "strike" : "strikes"} left
      </p>
    </div>
  );
}
