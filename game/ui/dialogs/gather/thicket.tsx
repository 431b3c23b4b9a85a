import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isMatch, type Patch, PICKS } from "../../../../core/play/crafts/games/foraging.ts";
import { plural } from "../../../../core/rules/words.ts";
import { useKeys } from "../../parts/use_keys.ts";
import { type BoardProps, stepThrough } from "./board.ts";
import { describeSprig, SprigPicture } from "./sprig.tsx";
import { describeToadstool, ToadstoolPicture } from "./toadstool.tsx";

const COLUMNS = 4;

interface Props extends BoardProps<Patch> {
  /** The colour of their caps, where what grows is mushrooms. */
  readonly caps?: string;
}

export function Thicket({ pattern: { sample, sprigs }, moves, options, play, caps }: Props): VNode {
  const [Picture, describe] = caps ? [ToadstoolPicture, describeToadstool] : [SprigPicture, describeSprig];
  const bed = useRef<HTMLDivElement>(null);
  useKeys((_, event) => {
    const step = stepThrough(COLUMNS, event);
    if (!step || options.length === 0) return false;
    const buttons = [...bed.current!.querySelectorAll("button")];
    const from = buttons.findIndex((button) => button === document.activeElement);
    buttons.at(from < 0 ? 0 : (from + step) % buttons.length)?.focus();
    return true;
  });
  return (
    <div class="thicket" style={{ "--cap": caps }}>
      <figure>
        <span role="img" aria-label={`The sample: ${describe(sample)}`}>
          <Picture sprig={sample} />
        </span>
        <figcaption>{`${plural(PICKS - moves.length, "pick")} left`}</figcaption>
      </figure>
      <div ref={bed} class="bed" role="group" aria-label="Sprigs">
        {sprigs.map((sprig, i) => {
          const verdict = moves.includes(i) ? isMatch(sample, sprig) ? "right" : "wrong" : undefined;
          return (
            <button
              key={i}
              type="button"
              aria-label={describe(sprig) + (verdict ? `: ${verdict}` : "")}
              aria-disabled={!options.includes(i)}
              data-verdict={verdict}
              onClick={() => play(i)}
            >
              <Picture sprig={sprig} tilt={sprig.tilt} />
            </button>
          );
        })}
      </div>
    </div>
  );
}
