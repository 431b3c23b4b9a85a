import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../../core/math/scalar.ts";
import type { Forecast } from "../../../core/rules/effects/effect.ts";
import type { Aim, PlacedTip } from "../../session/aim.ts";
import type { Tip } from "../../session/intent.ts";
import { percent } from "../words.ts";

/** In CSS pixels: between a tip and what it points at, and between it and the window's edge. */
const GAP = 28;
const MARGIN = 6;

/** Opens away from whoever is acting, if there is room on that side. */
function along(first: number, last: number, actor: number, size: number, extent: number): number {
  const [before, after] = [first - size, last];
  const opensBefore = before >= MARGIN && ((first + last) / 2 < actor || after + size > extent);
  return clamp(opensBefore ? before : after, MARGIN, Math.max(MARGIN, extent - size));
}

function place(box: HTMLElement, { at, actor }: PlacedTip): void {
  const { offsetWidth: width, offsetHeight: height } = box;
  const floor = (document.querySelector(".actions")?.getBoundingClientRect().top ?? innerHeight) - MARGIN;
  const left = at
    ? along(at.x - GAP, at.x + at.width + GAP, actor.x, width, innerWidth - MARGIN)
    : (innerWidth - width) / 2;
  const middle = at && at.y + at.height / 2;
  const top = middle === undefined ? floor - height : along(middle - GAP / 2, middle + GAP / 2, actor.y, height, floor);
  box.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}

function Headline({ forecasts }: { forecasts: readonly Forecast[] }): VNode {
  return (
    <>
      {forecasts.map(({ chance, text }, index) => (
        <span key={index}>
          {index > 0 && " · "}
          {chance !== undefined && <strong>{`${percent(chance)} `}</strong>}
          {text}
        </span>
      ))}
    </>
  );
}

/** With several targets, the sums are shown for the first. */
function Outcomes({ outcomes }: Required<Pick<Tip, "outcomes">>): VNode {
  const reasons = outcomes[0]?.forecasts.flatMap(({ reasons = [] }) => reasons) ?? [];
  return (
    <div class={outcomes.length > 1 ? "several" : ""}>
      {outcomes.map(({ name, friendly, forecasts }, index) => (
        <div key={index}>
          <p>
            {name && <b class={friendly ? "notable" : ""}>{`${name}: `}</b>}
            <Headline forecasts={forecasts} />
          </p>
          {index === 0 && reasons.map((reason) => <p key={reason} class="dim">{reason}</p>)}
        </div>
      ))}
    </div>
  );
}

export function Tooltip({ aim }: { aim: Aim }): VNode | null {
  const tip = aim.tip.value;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (box.current && tip && place(box.current, tip)));
  if (!tip) return null;
  return (
    <div ref={box} class="panel tooltip" role="tooltip">
      <h3>{tip.title}</h3>
      {tip.figure && (
        <p>
          <strong>{tip.figure[0]}</strong> {tip.figure[1]}
        </p>
      )}
      {tip.outcomes && <Outcomes outcomes={tip.outcomes} />}
      {tip.lines?.map((line) => <p key={line} class="dim">{line}</p>)}
      {[...tip.warnings ?? [], tip.refused].map((warning) => warning && <p key={warning} class="bad">{warning}</p>)}
    </div>
  );
}
