import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capOf } from "../../../input/bindings.ts";
import type { DropTarget } from "../../parts/drop_target.ts";
import type { Rummage, Use } from "./rummage.ts";
import { isFilled, type Spot } from "./spots.ts";
import { usesOf } from "./uses.ts";

interface Props {
  rummage: Rummage;
  spot: Spot;
  /** For a screen reader: its name, if not its own words, and what more there is to know. */
  label?: string;
  about?: string;
  drop?: DropTarget;
  children: ComponentChildren;
}

/** A click chooses it, a double click does what Enter would, and a drag moves it. The chosen one has the focus. */
export function SpotButton({ rummage, spot, label, about, drop, children }: Props): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const isChosen = rummage.chosen.value?.key === spot.key;
  const hasFocus = isChosen && !rummage.renaming.value;
  useLayoutEffect(() => void (hasFocus && button.current?.focus()), [hasFocus]);
  function act(): void {
    const use = isFilled(spot) && usesOf(rummage, spot).find(({ does }) => does === "use");
    if (use) rummage.attempt(use);
  }
  function pickUp({ dataTransfer }: DragEvent): void {
    if (!isFilled(spot)) return;
    // Some browsers begin no drag that carries nothing.
    dataTransfer?.setData("application/x-belonging", spot.key);
    rummage.choose(spot);
    rummage.dragged.value = spot;
  }
  return (
    <button
      ref={button}
      type="button"
      class="spot"
      aria-label={label}
      aria-description={about}
      aria-pressed={isChosen}
      autofocus={isChosen}
      tabIndex={isChosen ? 0 : -1}
      draggable={isFilled(spot)}
      data-rare={spot.thing?.item.rare || undefined}
      onClick={() => rummage.choose(spot)}
      onDblClick={act}
      onPointerMove={({ pointerType }) => pointerType === "touch" || (rummage.pointed.value = spot.key)}
      onPointerLeave={() => rummage.pointed.value = undefined}
      onDragStart={pickUp}
      onDragEnd={() => rummage.dragged.value = undefined}
      {...drop}
    >
      {children}
    </button>
  );
}

interface UseProps {
  rummage: Rummage;
  use: Use;
  /** The name of what it acts on. */
  subject?: string;
  children?: ComponentChildren;
}

/** A refused one can still be pressed, and then says why. */
export function UseButton({ rummage, use, subject, children }: UseProps): VNode {
  return (
    <button
      type="button"
      class={use.does === "use" ? "primary" : ""}
      aria-label={subject ? `${use.label}: ${subject}` : use.label}
      aria-keyshortcuts={capOf(use.does)}
      aria-disabled={use.refused !== undefined}
      aria-description={use.refused}
      onClick={() => rummage.attempt(use)}
    >
      {children ?? use.label}
    </button>
  );
}
