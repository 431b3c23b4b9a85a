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
    ["F", "Take, chop, hire or attack"],
    ["X", "Sneak, with foes in sight"],
    ["G", "Take up a broken journey"],
    ["R", "Rest"],
    ["I, P", "Bag and sheets; party and gambits"],
    ["Esc", "Halt, or pause to save and load"],
  ],
  "In a fight": [
    ["Click a tile, W A S D", "Move"],
    ["Point at a foe", "See the odds"],
    ["1 to 8", "Take a weapon, power or item in hand"],
    ["Click a target, F", "Close in and use it; Esc puts it down"],
    ["T, arrows", "Aim at the next target; move an area"],
    ["X", "More: Dash, Dodge, Hide, Shove, Flee…"],
    ["Right-click, V", "See a creature's card"],
    ["U", "Undo a move"],
    ["G", "Hand over to gambits, or take back"],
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
