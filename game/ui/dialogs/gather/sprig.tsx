import type { VNode } from "preact";
import type { Sprig } from "../../../../core/play/crafts/games/foraging.ts";

/** Each list is in the order of a trait's forms. A leaf grows rightward from the origin. */
const LEAVES = [
  { name: "round", path: "M0 0C6-13 28-12 28 0S6 13 0 0z" },
  { name: "narrow", path: "M0 0Q16-7 36 0Q16 7 0 0z" },
  { name: "toothed", path: "M0 0l7-10 3 6 6-8 2 7 7-5 0 6 8 4-8 4 0 6-7-5-2 7-6-8-3 6z" },
];
const HEADS = ["three berries", "a flower", "a bell"];
const STEMS = ["smooth", "thorny", "forked at the root"];
const LOWEST_PAIR = 76;

export function describeSprig({ leaf, pairs, head, stem }: Sprig): string {
  return `${2 * (pairs + 1)} ${LEAVES[leaf]!.name} leaves, ${HEADS[head]}, ${STEMS[stem]}`;
}

function Head({ form }: { form: number }): VNode {
  if (form === 2) return <path d="M0-11c8 0 7 12 12 19l-7-2-5 4-5-4-7 2c5-7 4-19 12-19z" />;
  return (
    <>
      {(form === 0 ? [0, 120, 240] : [0, 72, 144, 216, 288]).map((turn) => (
        <ellipse key={turn} transform={`rotate(${turn})`} cy={-6.5} rx={form === 0 ? 5.5 : 3.4} ry={5.5} />
      ))}
      {form === 1 && <circle r={2.6} fill="#f6dc7a" />}
    </>
  );
}

export function SprigPicture({ sprig: { leaf, pairs, head, stem }, tilt = 0 }: { sprig: Sprig; tilt?: number }): VNode {
  const heights = [[62], [LOWEST_PAIR - 4, 50], [LOWEST_PAIR + 2, 61, 44]][pairs]!;
  return (
    <svg class="sprig" viewBox="0 0 100 120" aria-hidden="true">
      <g transform={`rotate(${11 * tilt} 50 60)`}>
        <path class="stalk" d={stem === 2 ? "M50 22V96l-10 16M50 96l10 16" : "M50 22V112"} />
        {stem === 1 && <path class="thorns" d="M50 88l-11 1 11 6zM50 94l11 1-11 6zM50 101l-11 1 11 6z" />}
        {heights.flatMap((y) =>
          [1, -1].map((side) => (
            <path
              key={side * y}
              class="leaf"
              transform={`translate(50 ${y}) scale(${side} 1) rotate(-20)`}
              d={LEAVES[leaf]!.path}
            />
          ))
        )}
        <g class="head" transform="translate(50 18)">
          <Head form={head} />
        </g>
      </g>
    </svg>
  );
}
