import type { VNode } from "preact";
import type { Sprig } from "../../../../core/play/crafts/games/foraging.ts";
import { plural } from "../../../../core/rules/words.ts";

/** A sprig's four traits, worn by a mushroom. Each list is in the order of a trait's forms. */
const CAPS = [
  { name: "domed", path: "M14 58C14 10 86 10 86 58Q50 66 14 58z" },
  { name: "pointed", path: "M16 58Q38 42 50 6Q62 42 84 58Q50 66 16 58z" },
  { name: "flat", path: "M6 34Q50 40 94 34Q84 62 50 62T6 34z" },
];
const SPOTS = [[50], [41, 59], [34, 50, 66]];
const COLLARS = [
  { name: "no collar", path: "" },
  { name: "a ring", path: "M37 73h26v6H37z" },
  { name: "a skirt", path: "M43 68h14l11 18-9-3-9 4-9-4-9 3z" },
];
const FEET = [
  { name: "straight", path: "M44 58h12v54H44z" },
  { name: "swollen", path: "M44 58h12v34c20 8 12 22-6 22S24 100 44 92z" },
  { name: "forked", path: "M44 58h12v36l14 18h-11l-9-11-9 11H30l14-18z" },
];

export function describeToadstool({ leaf, pairs, head, stem }: Sprig): string {
  return `a ${CAPS[leaf]!.name} cap, ${plural(pairs + 1, "spot")}, ${COLLARS[head]!.name}, a ${FEET[stem]!.name} foot`;
}

export function ToadstoolPicture(
  { sprig: { leaf, pairs, head, stem }, tilt = 0 }: { sprig: Sprig; tilt?: number },
): VNode {
  return (
    <svg class="sprig toadstool" viewBox="0 0 100 120" aria-hidden="true">
      <g transform={`rotate(${8 * tilt} 50 60)`}>
        <path d={FEET[stem]!.path} />
        <path d={COLLARS[head]!.path} />
        <path class="cap" d={CAPS[leaf]!.path} />
        {SPOTS[pairs]!.map((x) => <circle key={x} cx={x} cy={49} r={5} />)}
      </g>
    </svg>
  );
}
