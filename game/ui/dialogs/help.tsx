import type { VNode } from "preact";
import { Dialog } from "../parts/dialog.tsx";

const CONTROLS: Readonly<Record<string, readonly (readonly [string, string])[]>> = {
  "Getting about": [
    ["Click", "Walk there; on the map, travel there"],
    ["W A S D, arrows", "Step; hold two for a diagonal"],
    ["Q E Z C", "Step diagonally"],
    ["Wheel, pinch, + −", "Zoom"],
    ["Drag", "Look around; H returns to the hero"],
    ["M", "Switch between map and ground"],
    ["F", "Take or chop what is beside you"],
    ["R", "Rest"],
    ["I", "Bag and sheet"],
    ["Esc", "Halt, or pause to save and load"],
  ],
  "In a fight": [
    ["Click a tile, W A S D", "Move"],
    ["Point at a foe", "See the odds"],
    ["Click a foe, F", "Close in and attack"],
    ["T", "Aim at the next foe"],
    ["1 to 9", "Choose a weapon or action"],
    ["Space", "End your turn"],
  ],
};

export function HelpDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="Controls" class="help" closeKey="?" onClose={onClose}>
      <div class="columns">
        {Object.entries(CONTROLS).map(([heading, rows]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>{rows.flatMap(([keys, does]) => [<dt key={keys}>{keys}</dt>, <dd key={does}>{does}</dd>])}</dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
