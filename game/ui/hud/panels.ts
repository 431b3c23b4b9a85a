import type { Rect } from "../../../core/math/grid.ts";

/** In a fight the bar's whole berth counts, so that the camera does not stir as its buttons come and go. */
export function panelRects(): Rect[] {
  const panels = document.querySelectorAll(".hud .panel:not(.actions *), .actions, .thoughts p");
  return [...panels].map((panel) => panel.getBoundingClientRect());
}
