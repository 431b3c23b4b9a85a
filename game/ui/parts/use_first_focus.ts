import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The ref of an element that takes the focus as it appears. `autofocus` does so only as a dialog opens. */
export function useFirstFocus<Target extends HTMLElement>(options?: FocusOptions): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => ref.current?.focus(options), []);
  return ref;
}
