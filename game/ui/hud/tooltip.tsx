import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Forecast } from "../../../core/rules/effects/effect.ts";
import { capitalised } from "../../../core/rules/words.ts";
import { onPage, stageRectOf } from "../../render/window_fit.ts";
import { withKeys } from "../../input/bindings.ts";
import type { Aim, PlacedTip } from "../../session/aim.ts";
import type { Outcome } from "../../session/intent.ts";
import { percent } from "../../words.ts";
import { panelRects } from "../../session/panels.ts";
import { sharedOdds } from "./shared_odds.ts";
import { placeTip, type Size } from "./tip_place.ts";

/** A tip that points at nothing sits over the action bar. */
function place(box: HTMLElement, { at, tokens }: PlacedTip, window: Size): void {
  const { width, height } = stageRectOf(box);
  const bar = stageRectOf(document.querySelector(".actions")!);
  const { x, y } = at
    ? placeTip({ width, height }, at, [...tokens, ...panelRects()], window)
    : { x: Math.max(0, bar.x + (bar.width - width) / 2), y: Math.max(0, bar.y - height - 6) };
  box.style.translate = `${onPage(x)} ${onPage(y)}`;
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

function asReason(reason: string): VNode {
  return <p key={reason} class="dim reason">{reason}</p>;
}

function Single({ outcome: { name, friendly, forecasts } }: { outcome: Outcome }): VNode {
  return (
    <>
      <p>
        {name && <b class={friendly ? "notable" : ""}>{`${name}${friendly ? " (ally)" : ""}: `}</b>}
        <Headline forecasts={forecasts} />
      </p>
      {forecasts.flatMap(({ reasons = [] }) => reasons).map(asReason)}
    </>
  );
}

function Several({ outcomes }: { outcomes: readonly Outcome[] }): VNode {
  const { texts, reasons, rows } = sharedOdds(outcomes);
  return (
    <>
      <p>{capitalised(texts.join(" · "))}</p>
      <ul class="several">
        {rows.map(({ name, friendly, odds, own }, index) => (
          <li key={index} class={friendly ? "notable" : ""}>
            <strong>{odds}</strong> <span>{[friendly ? `${name} (ally)` : name, ...own].join(" · ")}</span>
          </li>
        ))}
      </ul>
      {reasons.map(asReason)}
    </>
  );
}

export function Tooltip({ aim }: { aim: Aim }): VNode | null {
  const tip = aim.tip.value;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (box.current && tip && place(box.current, tip, aim.session.stage.camera)));
  if (!tip) return null;
  const { outcomes = [] } = tip;
  return (
    <div ref={box} class="panel tooltip" role="tooltip">
      <h3>{tip.title}</h3>
      {tip.figure && (
        <p>
          <strong>{tip.figure[0]}</strong> {tip.figure[1]}
        </p>
      )}
      {outcomes.length > 1 ? <Several outcomes={outcomes} /> : outcomes[0] && <Single outcome={outcomes[0]} />}
      {[...tip.lines ?? [], tip.gesture && withKeys(tip.gesture)].map((line) =>
        line && <p key={line} class="dim">{line}</p>
      )}
      {[...tip.warnings ?? [], tip.refused].map((warning) => warning && <p key={warning} class="bad">{warning}</p>)}
    </div>
  );
}
