/// <reference lib="dom" />
/** Finds text that cannot be read where the browser has laid it out. */
import type { Page } from "playwright-core";

/** What has two dimensions of its own, and so may scroll sideways: the journal's board, a ledger, a line of a pack. */
const WIDE = ".cork, .parchment .rows, pre";
/** Text that is cut short on purpose, since choosing it shows it whole. */
const ABRIDGED = ".pinned";
/** A pane that a phone keeps folded until it is tapped. */
const FOLDED = "[role=log]:not(:focus-within)";

/** Runs in the page, on the topmost dialog if there is one. */
function findFaults([wide, abridged, folded]: readonly [string, string, string]): string[] {
  type Box = Record<"left" | "right" | "top" | "bottom", number>;
  const AXES = [["left", "right", "overflowX"], ["top", "bottom", "overflowY"]] as const;
  /** In CSS pixels. */
  const SLACK = 1.5;
  const ARROW = 16;
  const root = document.documentElement;
  const scope = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const faults = new Set<string>();
  const lines: { box: Box; node: Node; name: string; layer: Element | undefined }[] = [];
  const nameOf = (element: Element) => [element.localName, ...element.classList].join(".");

  function ancestry(element: Element | null): Element[] {
    if (!element || element === root) return [];
    return [element, ...element.matches(":modal, :popover-open") ? [] : ancestry(element.parentElement)];
  }

  /** `reach` is where a line is, or else the pane that scrolls to it. `seen` is as much as now shows. */
  function follow(node: Node, name: string, line: Box, around: readonly Element[]): void {
    const [reach, seen] = [{ ...line }, { ...line }];
    for (const element of around) {
      const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
      if (style.display === "contents" || style.display === "inline") continue;
      const isFramed = element.matches("button, dialog") || parseFloat(style.borderLeftWidth) > 0;
      const hasBadge = around.slice(0, around.indexOf(element))
        .some((inner) => getComputedStyle(inner).position === "absolute");
      for (const [start, end, overflow] of AXES) {
        const scrolled = start === "left" ? element.scrollLeft : element.scrollTop;
        const isOut = reach[start] < box[start] - SLACK || reach[end] > box[end] + SLACK;
        if (style[overflow] === "visible") {
          if (isOut && isFramed && !hasBadge) faults.add(`${name} spills out of ${nameOf(element)}`);
          continue;
        }
        const scrolls = style[overflow] === "auto" || style[overflow] === "scroll";
        const isCut = scrolls ? reach[start] + scrolled < box[start] - SLACK : isOut && !element.closest(abridged);
        if (isCut) faults.add(`${name} is clipped by ${nameOf(element)}`);
        if (isOut) Object.assign(reach, { [start]: box[start], [end]: box[end] });
        seen[start] = Math.max(seen[start], box[start]);
        seen[end] = Math.min(seen[end], box[end]);
      }
    }
    const isPinned = around.some((element) => getComputedStyle(element).position === "fixed");
    const [top, bottom] = isPinned ? [0, innerHeight] : [-scrollY, root.scrollHeight - scrollY];
    if (Math.max(-reach.left, reach.right - innerWidth, top - reach.top, reach.bottom - bottom) > SLACK) {
      faults.add(`${name} is off screen`);
    }
    // What scrolls is meant to pass under what sticks, and a tip to cover what it is about.
    const layer = around.find((element) =>
      getComputedStyle(element).position === "sticky" || element.matches("[role=tooltip], :popover-open")
    );
    lines.push({ box: seen, node, name, layer });
  }

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, around] = [node.textContent?.trim(), ancestry(node.parentElement)];
    const isShown = around[0]?.checkVisibility({
      visibilityProperty: true,
      opacityProperty: true,
      contentVisibilityAuto: true,
    });
    // Words for a screen reader alone are kept in a box of one pixel.
    if (!text || !isShown || around.some((one) => one.clientWidth === 1 && one.clientHeight <= 1)) continue;
    const range = new Range();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      if (right - left > SLACK) follow(node, `"${text.slice(0, 24)}" in ${nameOf(around[0]!)}`, line, around);
    }
  }

  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(index + 1)) {
      const meets = AXES.every(([start, end]) =>
        Math.min(a.box[end], b.box[end]) - Math.max(a.box[start], b.box[start]) > SLACK
      );
      if (meets && a.node !== b.node && a.layer === b.layer) faults.add(`${a.name} overlaps ${b.name}`);
    }
  }

  const pen = new OffscreenCanvas(1, 1).getContext("2d")!;
  for (const list of scope.querySelectorAll("select")) {
    const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(list);
    const text = list.selectedOptions[0]?.text ?? "";
    pen.font = `${fontSize} ${fontFamily}`;
    const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - ARROW;
    if (list.checkVisibility() && pen.measureText(text).width > room + SLACK) {
      faults.add(`"${text}" is clipped by select`);
    }
  }

  const rem = parseFloat(getComputedStyle(root).fontSize);
  for (const pane of [root, scope, ...scope.querySelectorAll("*")]) {
    const { overflowX, overflowY } = getComputedStyle(pane);
    const scrolls = (overflow: string) => pane === root || overflow === "auto" || overflow === "scroll";
    if (scrolls(overflowX) && pane.scrollWidth > pane.clientWidth + SLACK && !pane.matches(wide)) {
      faults.add(`${nameOf(pane)} scrolls sideways`);
    }
    const isShort = pane.clientHeight < 3 * rem && !pane.matches(folded);
    if (scrolls(overflowY) && pane.scrollHeight > pane.clientHeight + rem && isShort) {
      faults.add(`${nameOf(pane)} is too short to scroll in`);
    }
  }
  return [...faults];
}

/** Text that is clipped, spilt, overlapped or off screen, and panes that scroll sideways or have no room to scroll. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(findFaults, [WIDE, ABRIDGED, FOLDED] as const);
}
