import type { VNode } from "preact";
import type { ObjectiveView } from "@theriapolis/core";
import { formatDuration } from "../../../core/world/clock.ts";
import { Icon } from "./icon.tsx";

export function Objective({ objective: { text, isMet, progress } }: { objective: ObjectiveView }): VNode {
  return (
    <span class={isMet ? "objective met" : "objective"}>
      <span class="tick" role="img" aria-label={isMet ? "Done" : "To do"}>{isMet && <Icon name="check-mark" />}</span>
      <span>{text}{progress && progress[1] > 1 && ` (${progress.join("/")})`}</span>
    </span>
  );
}

export function timeLeft(due: number, clock: number): string {
  return `${formatDuration(due - clock)} left`;
}
