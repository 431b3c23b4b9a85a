import type { VNode } from "preact";
import { contrast, CONTRASTS, motion, MOTIONS, TEXT_SIZES, textSize } from "../../../display.ts";
import { ChoiceRow } from "./rows.tsx";

export function DisplayPage(): VNode {
  return (
    <>
      <ChoiceRow label="Text size" note="In the panels and on the map." names={TEXT_SIZES} setting={textSize} />
      <ChoiceRow
        label="Contrast"
        note="High has brighter text and edges on black. Automatic follows your device."
        names={CONTRASTS}
        setting={contrast}
      />
      <ChoiceRow
        label="Motion"
        note="Reduced stills the weather, the water and the panels, and the camera cuts instead of flying."
        names={MOTIONS}
        setting={motion}
      />
    </>
  );
}
