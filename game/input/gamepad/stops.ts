/** What on the page can take the focus, and where it goes next. Nothing here knows one screen from another. */
import type { Point } from "@theriapolis/core";
import { overlaps, type Rect } from "../../../core/math/grid.ts";
import { neighbour, roundAgain } from "./neighbour.ts";

/** B does for the cross in a dialog's corner. */
export const CONTROLS =
  ":is(button:not(.close), a[href], input, select, textarea, summary, [role=button]):not(:disabled)";
/** A pane of text is a stop, so that it can be scrolled. One with controls in it is reached through them. */
const STOPS = `${CONTROLS}, [tabindex="0"]:not(:has(${CONTROLS}), .close)`;

export interface Stop extends Rect {
  readonly element: HTMLElement;
}

/** A check box is as large as its label. */
export function faceOf(element: Element): Element {
  return element.matches("[type=checkbox], [type=radio], [type=file]") && element.closest("label") || element;
}

export function boxOf(element: Element): Rect {
  const { x, y, width, height } = faceOf(element).getBoundingClientRect();
  return { x, y, width, height };
}

export function isStop(element: Element | null): element is HTMLElement {
  return element instanceof HTMLElement && element.matches(STOPS) && !element.closest("[inert]") &&
    element.checkVisibility({ visibilityProperty: true });
}

/** What is there for screen readers alone is a pixel wide. */
export function stopsIn(scope: Element): Stop[] {
  return [...scope.querySelectorAll(STOPS)].filter(isStop).map((element) => ({ element, ...boxOf(element) }))
    .filter(({ width, height }) => width > 1 && height > 1);
}

function scrolls(element: Element): boolean {
  const [isWide, isTall] = [element.scrollWidth > element.clientWidth, element.scrollHeight > element.clientHeight];
  if (!isWide && !isTall) return false;
  const { overflowX, overflowY } = getComputedStyle(element);
  return element === document.scrollingElement || isWide && /auto|scroll/.test(overflowX) ||
    isTall && /auto|scroll/.test(overflowY);
}

/** The panes that scroll an element, from itself outward. Nothing outside a dialog scrolls what is in it. */
export function panesRound(element: Element | null): Element[] {
  if (!element) return [];
  return [...scrolls(element) ? [element] : [], ...element.matches("dialog") ? [] : panesRound(element.parentElement)];
}

export function panesIn(scope: Element): Element[] {
  return [scope, ...scope.querySelectorAll("*")].filter(scrolls);
}

export function canScroll(pane: Element, { x, y }: Point): boolean {
  const left = (at: number, most: number, way: number) => way > 0 ? most - at : way < 0 ? at : 0;
  return left(pane.scrollLeft, pane.scrollWidth - pane.clientWidth, x) > 1 ||
    left(pane.scrollTop, pane.scrollHeight - pane.clientHeight, y) > 1;
}

/**
 * A pane's own stops come first, even those scrolled out of sight. When they are used up it is scrolled to its end,
 * which is told by returning the pane, and only then left, for something that can be seen.
 */
export function nextFrom(
  from: HTMLElement,
  scope: Element,
  way: Point,
  mayWrap: boolean,
): { readonly stop?: HTMLElement; readonly pane?: Element } {
  const box = boxOf(from);
  const others = stopsIn(scope).filter(({ element }) => element !== from);
  const isShown = (stop: Stop) =>
    panesRound(stop.element.parentElement).every((pane) => pane.contains(from) || overlaps(boxOf(pane), stop));
  const shown = others.filter(isShown);
  for (const pane of panesRound(from)) {
    const inside = neighbour(box, shown.filter(({ element }) => pane.contains(element)), way);
    if (inside) return { stop: inside.element };
    if (canScroll(pane, way)) return { pane };
  }
  return { stop: (neighbour(box, shown, way) ?? (mayWrap ? roundAgain(box, shown, way) : undefined))?.element };
}
