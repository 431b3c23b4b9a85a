import { render, type VNode } from "preact";

const root = document.getElementById("game")!;
let leave: (() => void) | undefined;

/** Replaces everything on the page. `onLeave` runs when this screen is replaced in its turn. */
export function show(screen: VNode, onLeave?: () => void): void {
  leave?.();
  leave = onLeave;
  render(null, root);
  render(screen, root);
}
