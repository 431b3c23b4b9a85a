/** A list of buttons that is narrowed by typing, and walked with the arrows. */
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { byTouch } from "../../input/touch.ts";
import { ARROWS } from "./use_keys.ts";

/** Whether every word that was typed is somewhere in some texts. */
export function matches(typed: string, ...texts: string[]): boolean {
  const whole = texts.join(" ").toLowerCase();
  return typed.toLowerCase().split(/\s+/).every((word) => whole.includes(word));
}

/** For the element round a list: up and down move the focus, and Enter in the field takes the first that can be. */
export function onArrows(event: KeyboardEvent): void {
  const { currentTarget: list, target, key } = event;
  if (!(list instanceof HTMLElement)) return;
  const stops = [...list.querySelectorAll<HTMLElement>("input, button")];
  const step = ARROWS[key]?.y;
  if (step) stops.at((stops.findIndex((stop) => stop === target) + step) % stops.length)?.focus();
  else if (key === "Enter" && target instanceof HTMLInputElement) {
    list.querySelector<HTMLElement>("section button:not([aria-disabled=true])")?.click();
  } else return;
  event.preventDefault();
}

/** It takes the focus as it appears, unless that would raise a phone's keyboard over the list. */
export function Filter({ label, text }: { label: string; text: Signal<string> }): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (byTouch.peek() || field.current?.focus()), []);
  return (
    <input
      ref={field}
      type="text"
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      value={text}
      onInput={({ currentTarget }) => text.value = currentTarget.value}
    />
  );
}
