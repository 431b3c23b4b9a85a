/** Moving about a list of saves by the arrow keys. */
import { ARROWS, useKeys } from "../../parts/use_keys.ts";

const STOPS = "dialog.saves :is(summary, button.slot)";

/** Each arrow goes to the nearest save or heading that way, however many columns the window has room for. */
export function useArrows(): void {
  useKeys((_, { key }) => {
    const arrow = ARROWS[key];
    if (!arrow) return false;
    const stops = [...document.querySelectorAll<HTMLElement>(STOPS)];
    const from = document.activeElement?.closest(".save-card, summary")?.getBoundingClientRect();
    const { x: dx, y: dy } = arrow;
    const ahead = stops.map((stop) => {
      const { left, top } = (stop.closest(".save-card") ?? stop).getBoundingClientRect();
      const [x, y] = from ? [left - from.left, top - from.top] : [dx, dy];
      const [along, across] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
      return { stop, along, across };
    }).filter(({ along, across }) => along > 0 && (dy !== 0 || across < 1));
    ahead.sort((a, b) => a.along - b.along || a.across - b.across)[0]?.stop.focus();
    return true;
  });
}
