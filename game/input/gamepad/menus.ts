/** The pad in any screen or dialog. */
import type { Point } from "@theriapolis/core";
import { steered } from "../gamepad.ts";
import { goBack, isField, isSlider, isStepper, press, slide, wayBackFrom } from "./controls.ts";
import { type Focus, tabRowsIn, turnTab } from "./focus.ts";
import { headingOf, type Reading, tiltOf } from "./reading.ts";
import { Repeater } from "./repeat.ts";
import { type Binding, scaled, type Scheme } from "./scheme.ts";
import { CONTROLS, panesIn } from "./stops.ts";

/** CSS pixels a millisecond, at full tilt. */
const SCROLL_SPEED = 1.1;

function verbFor(element: HTMLElement | undefined): string | undefined {
  if (isField(element)) return "Type";
  if (element?.matches(".spot[aria-pressed=true]")) {
    return element.closest("dialog")?.querySelector(".primary")?.textContent;
  }
  return isSlider(element) || element?.matches(CONTROLS) === false ? undefined : "Choose";
}

export class Menu implements Scheme {
  readonly #heading = new Repeater<Point>();

  constructor(readonly scope: Element, readonly focus: Focus) {}

  bindings(): ReturnType<Scheme["bindings"]> {
    const { scope, focus } = this;
    const { on } = focus;
    const [pages, members] = tabRowsIn(scope);
    const session = steered.peek();
    const isOnChosenRow = on?.ariaPressed === "true" && !on.closest("[role=group], .menu");
    const uses = on?.matches(".spot") && scope.querySelector<HTMLElement>(".uses button");
    const shortcut = (button: "X" | "Y" | "Start", selector = `[data-pad-button=${button}]`): Binding | null => {
      const target = scope.querySelector<HTMLElement>(selector);
      return target && { on: [button], does: target.innerText.trim(), run: () => target.click() };
    };
    return [
      { on: ["L"], does: isSlider(on) ? "Move, adjust" : "Move" },
      { on: ["A"], does: verbFor(on), run: () => on ? press(on) : focus.enter(scope), repeats: isStepper(on) },
      { on: ["B"], does: wayBackFrom(scope) ? "Back" : undefined, run: () => goBack(scope) },
      // The way from a thing to its uses may lead over other things, each of which would be chosen in its place.
      uses
        ? { on: ["X"], does: "Other uses", run: () => focus.put(uses, scope) }
        : shortcut("X", isOnChosenRow ? ".primary" : undefined),
      shortcut("Y"),
      pages && { on: ["LB", "RB"], does: pages.ariaLabel ?? "Page", run: (step) => turnTab(pages, step) },
      members && { on: ["LT", "RT"], does: members.ariaLabel ?? "Tab", run: (step) => turnTab(members, step) },
      panesIn(scope).length > 0 && { on: ["R"], does: "Scroll" },
      shortcut("Start", "[data-pad-button=Start], [type=submit]:enabled") ??
        (session?.dialog.peek() === "pause" && { on: ["Start"], run: () => goBack(scope) }),
    ];
  }

  steer({ left, right, cross }: Reading, now: number, elapsed: number): void {
    const { scope, focus } = this;
    focus.keepIn(scope);
    const way = headingOf(tiltOf(cross) > 0 ? cross : left, 4, this.#heading.held);
    const beat = this.#heading.beat(way, now);
    if (way?.x && beat && isSlider(focus.on)) slide(focus.on, way.x);
    else if (way && beat) focus.move(scope, way, beat === "press");
    const along = headingOf(scaled(right, 1 / tiltOf(right) || 0), 4);
    if (tiltOf(right) > 0 && along) {
      focus.scroll(scope, scaled(along, Math.ceil(tiltOf(right) * SCROLL_SPEED * elapsed)));
    }
  }
}
