import type { VNode } from "preact";
import { plural } from "../../../../core/rules/words.ts";
import { type Pace, pace, showsTips, showsVista, tipsSeen } from "../../../settings.ts";
import { ChoiceRow, SwitchRow } from "./rows.tsx";

const PACE_NAMES: Readonly<Record<Pace, string>> = { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" };

export function GamePage(): VNode {
  const seen = tipsSeen.value.length;
  function resetTips(): void {
    tipsSeen.value = [];
    showsTips.value = true;
  }
  return (
    <>
      <ChoiceRow label="Fight speed" note="How quickly turns are acted out." names={PACE_NAMES} setting={pace} />
      <SwitchRow
        label="Map behind the title"
        note="The continent that a new game would begin on."
        setting={showsVista}
      />
      <SwitchRow label="Tips" note="Each is shown once, when it first matters." setting={showsTips} />
      <div class="setting">
        <span role="status">{seen > 0 ? `You have seen ${plural(seen, "tip")}.` : "Every tip is still to come."}</span>
        <button type="button" aria-disabled={seen === 0} onClick={() => seen > 0 && resetTips()}>
          Show them again
        </button>
      </div>
    </>
  );
}
