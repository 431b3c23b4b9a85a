import type { VNode } from "preact";
import { signed } from "../../../../core/math/dice.ts";
import {
  ANSWERS,
  type Fish,
  MOST_STRAIN,
  type Tackle,
  tackleAfter,
} from "../../../../core/play/crafts/games/fishing.ts";
import { capitalised } from "../../../../core/rules/words.ts";
import { isKeyOf } from "../../../input/bindings.ts";
import { ICON_BOX, iconOutline } from "../../../render/icons.ts";
import { Icon } from "../../parts/icon.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import type { BoardProps } from "./board.ts";

/** By strength, from 1. */
const PULL_NAMES = ["Drift", "Tug", "Run", "Dive"];
/** In the order of the answers. */
const CONTROLS = [
  { icon: "fishing-hook", step: "west" },
  { icon: "hand", step: "south" },
  { icon: "rope-coil", step: "east" },
] as const;
const FISH_SIZE = 62;
const MOUTH_DROP = 17;

/** The fish comes nearer as line is won, swims deeper for a harder pull, and straightens the line as it strains. */
function Water({ tackle, pull, goal }: { tackle: Tackle; pull: number; goal: number }): VNode {
  const { line, strain, snapped } = tackle;
  const taut = snapped ? 0 : strain / MOST_STRAIN;
  const fish = { x: snapped ? 560 : 450 - 290 * line / goal, y: 76 + 15 * pull };
  const tip = { x: 118 + 10 * taut, y: 14 + 26 * taut };
  const end = snapped ? { x: 150, y: 70 } : { x: fish.x, y: fish.y + MOUTH_DROP };
  const sag = (tip.y + end.y) / 2 + 46 * (1 - taut);
  return (
    <svg class="water" viewBox="0 0 520 170" aria-hidden="true">
      <path class="far" d="M0 62V44q40-22 90-8t110-4 120 2 110-10 90 12V62z" />
      <path class="swell" d={`M-40 60${"q10-6 20 0t20 0".repeat(15)}V170H-40z`} />
      <path class="swell deep" d={`M-40 112${"q20-9 40 0t40 0".repeat(8)}V170H-40z`} />
      <path class="weed" d="M250 170q-12-20 0-36M262 170q12-16 2-28M420 170q-10-14 2-30M432 170q10-10 4-20" />
      <path class="bank" d="M0 56q46-6 66 14t22 50q4 30 44 50H0z" />
      <path class="turf" d="M0 50q48-6 68 20Q40 58 0 64z" />
      <path class="rod" d={`M14 58Q70 ${10 - 8 * taut} ${tip.x} ${tip.y}`} />
      <path
        class="cord"
        data-taut={taut > 0.6}
        d={`M${tip.x} ${tip.y}Q${(tip.x + end.x) / 2} ${sag} ${end.x} ${end.y}`}
      />
      <g class="fish" style={{ translate: `${fish.x}px ${fish.y}px` }}>
        <path
          transform={`translate(${FISH_SIZE - 6} ${-FISH_SIZE / 2}) scale(${-FISH_SIZE / ICON_BOX} ${
            FISH_SIZE / ICON_BOX
          })`}
          d={iconOutline("salmon")}
        />
      </g>
    </svg>
  );
}

/** `goal` is the most line that can be won. */
export function River({ pattern, moves, options, play, goal }: BoardProps<Fish> & { goal: number }): VNode {
  useKeys((label, event) => {
    const move = CONTROLS.findIndex(({ step }, index) => label === String(index + 1) || isKeyOf(step, event));
    if (move >= 0 && !event.repeat) play(move);
    return move >= 0;
  });
  const tackle = tackleAfter(pattern, moves);
  return (
    <div class="river">
      <Water tackle={tackle} pull={pattern.pulls[moves.length] ?? 0} goal={goal} />
      <ol class="pulls" aria-label="The fish's pulls">
        {pattern.pulls.map((pull, i) => (
          <li
            key={i}
            data-pull={pull}
            data-past={i < moves.length}
            aria-current={i === moves.length && !tackle.snapped}
          >
            <b>{pull}</b>
            <small>{i < moves.length ? ANSWERS[moves[i]!] : PULL_NAMES[pull - 1]}</small>
          </li>
        ))}
      </ol>
      <p class="strain">
        {tackle.snapped ? "Snapped" : `Strain ${tackle.strain} of ${MOST_STRAIN}`}
        {Array.from({ length: MOST_STRAIN }, (_, i) => <i key={i} data-lit={i < tackle.strain} />)}
      </p>
      {options.length > 0 && (
        <div class="answers">
          {options.map((move) => {
            const { line, strain, snapped } = tackleAfter(pattern, [...moves, move]);
            return (
              <button key={move} type="button" data-snaps={snapped} onClick={() => play(move)}>
                <b>
                  <Icon name={CONTROLS[move]!.icon} /> {capitalised(ANSWERS[move]!)} <kbd>{move + 1}</kbd>
                </b>
                <small>{snapped ? "The line snaps" : `Line ${signed(line - tackle.line)} · strain ${strain}`}</small>
              </button>
            );
          })}
        </div>
      )}
    </div>
  );
}
