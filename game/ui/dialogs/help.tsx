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
    ["F", "Take, search, chop, attack or talk"],
    ["X", "Sneak"],
    ["G", "Take up a broken journey"],
    ["O", "On the map or a journey, force the march"],
    ["R, L", "Rest; level up"],
    ["R, K", "Heal with a power, from the rest or the sheet"],
    ["I, K, P", "Bag; sheet; party and gambits"],
    ["Esc", "Halt, or pause to save and load"],
  ],
  "In town": [
    ["Click someone", "Walk up and talk"],
    ["F, T", "Talk to the nearest"],
    ["Right-click, V", "Examine someone"],
    ["U", "Go to a place or a person"],
    ["Y", "Wait, listen or follow"],
    ["N, 3", "Show scent trails; track or mask a scent"],
    ["J", "Journal"],
    ["B, H", "Trade in a shop; hire at an inn"],
    ["1, 2", "Crime and the watch; alms"],
    ["1 to 5", "In a talk, raise a topic"],
    ["A, P, L, C", "Ask about; pass on; lie; confront"],
  ],
  "In the wilds": [
    ["F", "Take stairs, open, pick, read or gather"],
    ["O, 4", "Under the ground, explore; search for secret doors"],
    ["U, G", "There, walk to the stairs up; down"],
    ["5", "Disarm a trap"],
    ["6", "Craft"],
    ["7, 8", "Buy mounts; take a coach or ferry"],
    ["9", "On the map, make a note"],
    ["0 (zero)", "Codex"],
  ],
  "In a fight": [
    ["Click a tile, W A S D", "Move"],
    ["Point at a foe", "See the odds"],
    ["1 to 6", "Take a weapon or power in hand"],
    ["R, B, N", "Powers; items and spare weapons; scenery"],
    ["Click a target, F", "Close in and use it; Esc puts it down"],
    ["T, arrows", "Aim at the next target; move an area"],
    ["X", "More: Dash, Dodge, Hide, Shove, Flee…"],
    ["Right-click, V", "See a creature's card"],
    ["U", "Undo a move"],
    ["G", "Hand over to gambits, or take back"],
    ["I, K", "Bag; sheet"],
    ["Space", "End your turn"],
  ],
  "In the bag": [
    ["Click, arrows", "Choose a thing"],
    ["Double-click, Enter", "Equip, stow, use or take it"],
    ["Drag", "To a slot, the bag, the ground or a member"],
    ["1 to 4", "Turn to a member; with Shift, give to them"],
    ["− +, A", "How many to drop or give: one, more or all"],
    ["D, N", "Drop; rename"],
    ["O, G", "Other hand; change grip"],
    ["M, R", "Mend; refit"],
    ["F", "Take all within reach"],
    ["V, S", "Filter; sort"],
  ],
};

export function HelpDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="Controls" class="help" closeKey="?" onClose={onClose}>
      <div class="controls">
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
