import type { Rect } from "../../core/math/grid.ts";
import { stageRectOf } from "../render/window_fit.ts";

/** In a fight the bar's whole berth counts, so that the camera does not stir as its buttons come and go. */
export function panelRects(): Rect[] {
  return [...document.querySelectorAll(".hud .panel:not(.actions *), .actions, .thoughts p")].map(stageRectOf);
}
