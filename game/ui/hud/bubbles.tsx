import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "@theriapolis/core";
import type { Rect } from "../../../core/math/grid.ts";
import { clamp } from "../../../core/math/scalar.ts";
import { GROUND_ZOOM } from "../../render/camera.ts";
import { box } from "../../render/overlay/place_layout.ts";
import type { Stage } from "../../render/stage.ts";
import { onPage, stageRectOf } from "../../render/window_fit.ts";
import type { Saying } from "../../session/chatter.ts";
import type { Session } from "../../session/session.ts";
import { placeBubbles } from "./bubble_place.ts";
import { panelRects } from "../../session/panels.ts";

/** In CSS pixels: how near a corner a tail may be, and how far from its speaker a bubble may be and still have one. */
const TAIL_INSET = 14;
const TAIL_REACH = 40;

function tileAround({ camera }: Stage, middle: Point): Rect {
  return box(camera.toScreen(middle), 0.9 * camera.zoom, 0.9 * camera.zoom);
}

function hang(element: HTMLElement, area: Rect, speaker: Rect): void {
  const across = speaker.x + speaker.width / 2 - area.x;
  const [over, under] = [speaker.y - area.y - area.height, area.y - speaker.y - speaker.height];
  const isNear = across > 0 && across < area.width && Math.max(over, under) >= 0 && Math.max(over, under) < TAIL_REACH;
  element.dataset.tail = isNear ? over > under ? "down" : "up" : "none";
  element.style.setProperty("--tail", onPage(clamp(across, TAIL_INSET, area.width - TAIL_INSET)));
  element.style.translate = `${onPage(area.x)} ${onPage(area.y)}`;
}

/** Measures the bubbles once, and returns what keeps them with their speakers. */
function follower(stage: Stage, sayings: readonly Saying[], elements: readonly HTMLElement[]): () => void {
  const sizes = elements.map(stageRectOf);
  const panels = panelRects();
  // A speaker who goes out of sight leaves their words where they were last seen.
  const voices = sayings.map(({ who, at }): Point => stage.troupe.tokens.get(who) ?? { x: at.x + 0.5, y: at.y + 0.5 });
  return () => {
    const bubbles = sizes.map((size, index) => ({ ...size, speaker: tileAround(stage, voices[index]!) }));
    const faces = [stage.hero, ...voices].map((middle) => tileAround(stage, middle));
    placeBubbles(bubbles, panels, faces, stage.camera).forEach((area, index) => {
      elements[index]!.style.visibility = area && stage.camera.zoom >= GROUND_ZOOM ? "" : "hidden";
      if (area) hang(elements[index]!, area, bubbles[index]!.speaker);
    });
  };
}

/** The log has the same words, so these are hidden from screen readers. */
export function Bubbles({ session: { stage, speech } }: { session: Session }): VNode {
  const sayings = speech.shown.value;
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (sayings.length === 0) return;
    return stage.onEveryFrame(follower(stage, sayings, [...layer.current!.querySelectorAll("p")]));
  }, [sayings]);
  return (
    <div ref={layer} class="bubbles" aria-hidden="true">
      {sayings.map(({ who, speaker, text, hushed }) => (
        <p key={`${who} ${text}`} class={hushed ? "hushed" : ""}>
          <b>{speaker}</b>
          {text}
        </p>
      ))}
    </div>
  );
}

/** The hero's inner voice. */
export function Thoughts({ session }: { session: Session }): VNode {
  return (
    <div class="thoughts" role="note" aria-label="Thoughts">
      {session.thoughts.shown.value.map(({ text, of }) => <p key={text}>{of && <small>Of {of}</small>}{text}</p>)}
    </div>
  );
}
