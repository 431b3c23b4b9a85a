import type { VNode } from "preact";

/** For each face of a d6, the cells of a three by three grid that have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Four dice, of which the last is dropped. */
export function Throw({ dice }: { dice: readonly number[] }): VNode {
  return (
    <span class="throw" role="img" aria-label={`${dice.slice(0, -1).join(", ")}, dropping ${dice.at(-1)}`}>
      {dice.map((face, index) => (
        <svg key={index} viewBox="0 0 16 16">
          <rect width="16" height="16" rx="3" />
          {PIPS[face - 1]!.map((cell) => (
            <circle key={cell} cx={4 + 4 * (cell % 3)} cy={4 + 4 * Math.floor(cell / 3)} r="1.55" />
          ))}
        </svg>
      ))}
    </span>
  );
}
