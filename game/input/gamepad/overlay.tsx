/** What the pad adds to the page: the legend of its buttons, and its own dialogs. */
import { type Signal, signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { editing } from "./controls.ts";
import { Letters, OptionList } from "./editors.tsx";
import type { Binding } from "./scheme.ts";

interface Legend {
  readonly entries: readonly Pick<Binding, "on" | "does">[];
  /** What a mouse would be told by resting on whatever has the ring. */
  readonly note?: string;
}

export const legend: Signal<Legend | undefined> = signal();

function LegendStrip({ entries, note }: Legend): VNode {
  const strip = useRef<HTMLElement>(null);
  // Showing it afresh puts it over any dialog that has opened since.
  useLayoutEffect(() => {
    strip.current?.togglePopover(false);
    strip.current?.togglePopover(true);
  });
  return (
    <aside ref={strip} popover="manual" class="pad-legend" aria-label="Gamepad">
      {note && <p>{note}</p>}
      <ul>
        {entries.map(({ on, does }) => (
          <li key={on[0]}>{on.map((name) => <b key={name} class="pad-button" data-name={name}>{name}</b>)} {does}</li>
        ))}
      </ul>
    </aside>
  );
}

function Editor(): VNode | null {
  const control = editing.value;
  if (!control) return null;
  return control instanceof HTMLSelectElement ? <OptionList list={control} /> : <Letters field={control} />;
}

function Overlay(): VNode {
  return (
    <>
      <Editor />
      {legend.value && <LegendStrip {...legend.value} />}
    </>
  );
}

export function mountOverlay(): void {
  render(<Overlay />, document.body.appendChild(document.createElement("div")));
}
