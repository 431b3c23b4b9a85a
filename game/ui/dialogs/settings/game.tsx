import type { VNode } from "preact";
import { type Pace, pace } from "../../../settings.ts";
import { ChoiceRow } from "./rows.tsx";

const PACE_NAMES: Readonly<Record<Pace, string>> = { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" };

export function GamePage(): VNode {
  return <ChoiceRow label="Fight speed" note="How quickly turns are acted out." names={PACE_NAMES} setting={pace} />;
}
