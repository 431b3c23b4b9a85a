import type { VNode } from "preact";
import type { Look } from "../../../core/rules/content.ts";
import type { Side } from "../../../core/rules/creature.ts";
import { ICON_BOX, iconOutline } from "../../render/icons.ts";

export function Icon({ name }: { name: string }): VNode {
  return (
    <svg class="icon" viewBox={`0 0 ${ICON_BOX} ${ICON_BOX}`} aria-hidden="true">
      <path d={iconOutline(name)} />
    </svg>
  );
}

/** A creature's token, in a panel. */
export function Portrait({ look, side = "party" }: { look: Look; side?: Side }): VNode {
  return (
    <span class="portrait" data-side={side} style={{ backgroundColor: look.colour, color: look.figure }}>
      <Icon name={look.icon} />
    </span>
  );
}
