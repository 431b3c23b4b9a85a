/** The ring that the pad or the arrow keys move about a screen or a dialog. */
import type { Point } from "@theriapolis/core";
import { length } from "../../../core/math/grid.ts";
import { cheapest } from "./neighbour.ts";
import { boxOf, canScroll, CONTROLS, faceOf, isStop, nextFrom, panesIn, panesRound, stopsIn } from "./stops.ts";

/** The share of a pane that one press scrolls. */
const PAGE = 0.4;
/** Rows of which one is chosen, and which choose what is on show. */
const TAB_ROWS = "[role=tablist], nav:has(> [aria-current=step]), " +
  "[role=group]:is([aria-label=Page], [aria-label=Whose], [aria-label=Counter], [aria-label=Show])";
const CHOSEN = "[aria-selected=true], [aria-pressed=true], [aria-current=step]";
/** A list that Tab enters only at its chosen row is chosen from by moving, as it is by the arrows. */
const CHOSEN_BY_MOVING = '[tabindex="-1"]:is([aria-pressed=false], [aria-current=false], [aria-selected=false])';
/** A dialog that comes unbidden rests the focus on no answer, so that a press meant for the street gives none. */
const RESTING = '[autofocus][tabindex="-1"]';

/** The topmost dialog holds the focus, unless what had it has just gone. */
export function topDialog(): Element | undefined {
  return document.activeElement?.closest("dialog[open]") ?? [...document.querySelectorAll("dialog[open]")].at(-1);
}

export function tabRowsIn(scope: Element): Element[] {
  return [...scope.querySelectorAll(TAB_ROWS)].filter((row) => row.querySelectorAll("button").length > 1);
}

export function turnTab(row: Element | undefined, step: number): void {
  const tabs = [...row?.querySelectorAll("button") ?? []].filter(isStop);
  tabs.at((tabs.findIndex((tab) => tab.matches(CHOSEN)) + step) % tabs.length)?.click();
}

/** So that whatever has the ring shows what it would show under a mouse. */
function hover(element: Element | undefined, ...types: string[]): void {
  for (const type of types) element?.dispatchEvent(new PointerEvent(type, { pointerType: "gamepad" }));
}

export class Focus {
  #on: HTMLElement | undefined;
  /** Where the ring last was, so that it stays thereabouts when what it was on has gone. */
  #last: { readonly scope: Element; readonly at: Point } | undefined;

  /** Keys need no `hovers`, since the page explains whatever they put the focus on. */
  constructor(readonly hovers = true) {}

  get on(): HTMLElement | undefined {
    return this.#on;
  }

  /** Follows the page's own moves of the focus, and finds it a place when it has none. */
  keepIn(scope: Element): void {
    const active = document.activeElement;
    const isPlaced = isStop(active) && scope.contains(active);
    // A dialog opens on whatever comes first, but the shoulders see to tabs and the right stick to text.
    const isIdleStart = this.#last?.scope !== scope && (active?.closest(TAB_ROWS) || !active?.matches(CONTROLS));
    if (isPlaced && !isIdleStart) this.#note(active, scope);
    else if (active?.matches(RESTING)) this.#note(undefined, scope);
    else this.enter(scope);
  }

  enter(scope: Element): void {
    const stops = stopsIn(scope);
    const last = this.#last?.scope === scope ? this.#last.at : undefined;
    const body = stops.filter(({ element }) => element.matches(CONTROLS) && !element.closest(TAB_ROWS));
    const like = (selector: string) => body.find(({ element }) => element.matches(selector));
    const first = like("[type=radio]:checked") ?? like(".primary:not([aria-disabled=true])") ?? body[0];
    this.put((last ? cheapest(stops, (stop) => length(stop, last)) : first ?? stops[0])?.element, scope);
  }

  put(element: HTMLElement | undefined, scope: Element): void {
    element?.focus({ preventScroll: true });
    if (element) faceOf(element).scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#note(element, scope);
  }

  move(scope: Element, way: Point, mayWrap: boolean): void {
    if (!this.#on) return this.enter(scope);
    const { stop, pane } = nextFrom(this.#on, scope, way, mayWrap);
    if (stop) this.put(stop, scope);
    if (stop?.matches(CHOSEN_BY_MOVING)) stop.click();
    pane?.scrollBy(way.x * pane.clientWidth * PAGE, way.y * pane.clientHeight * PAGE);
  }

  /** Moves from wherever the page has the focus. A key that was held as a dialog came up does not enter it. */
  step(scope: Element, way: Point, isFresh: boolean): void {
    const active = document.activeElement;
    if (isStop(active) && scope.contains(active)) {
      this.#note(active, scope);
      this.move(scope, way, isFresh);
    } else if (isFresh) this.enter(scope);
  }

  /** Scrolls the pane that the ring is in or, when that is at its end, any other. */
  scroll(scope: Element, by: Point): void {
    const can = (pane: Element) => canScroll(pane, by);
    (panesRound(this.#on ?? scope).find(can) ?? panesIn(scope).find(can))?.scrollBy(by.x, by.y);
  }

  release(): void {
    hover(this.#on, "pointerleave");
    this.#on = this.#last = undefined;
  }

  #note(element: HTMLElement | undefined, scope: Element): void {
    if (element === this.#on) return;
    if (this.hovers) {
      hover(this.#on, "pointerleave");
      hover(element, "pointerenter", "pointermove");
    }
    this.#on = element;
    this.#last = element && { scope, at: boxOf(element) };
  }
}
