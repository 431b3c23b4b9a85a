import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Forecast } from "../../../core/rules/effects/effect.ts";
import type { Aim, PlacedTip } from "../../session/aim.ts";
import type { Tip } from "../../session/intent.ts";
import { percent } from "../words.ts";
import { placeTip } from "./tip_place.ts";

/** A tip that points at nothing sits over the action bar. */
function place(box: HTMLElement, { at, tokens }: PlacedTip): void {
  const size = { width: box.offsetWidth, height: box.offsetHeight };
  const rectsOf = (selector: string) =>
    [...document.querySelectorAll(selector)].map((panel) => panel.getBoundingClientRect());
  const [bar = { x: 0, y: innerHeight, width: innerWidth, height: 0 }] = rectsOf(".actions");
  const { x, y } = at
    ? placeTip(size, at, [...tokens, bar, bar, ...rectsOf(".hud section.panel")], {
      width: innerWidth,
      height: innerHeight,
    })
    : { x: Math.max(0, bar.x + (bar.width - size.width) / 2), y: Math.max(0, bar.y - size.height - 6) };
  box.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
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
