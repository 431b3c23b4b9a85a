import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ActionName } from "../../input/actions.ts";
import { isKeyOf } from "../../input/bindings.ts";
import { byTouch } from "../../input/touch.ts";
import { Voice } from "./voice.tsx";
import { useArrowFocus } from "./use_arrows.ts";
import { isTyping } from "./use_keys.ts";

interface Props {
  title: string;
  /** Left out, the dialog cannot be dismissed. */
  onClose?: () => void;
  /** The action whose keys close it, besides Esc. */
  closeKey?: ActionName;
  class?: string;
  children: ComponentChildren;
}

/** A focus ring on a tab that is not the chosen one would make it look chosen. */
export function leaveUnchosenTab(): void {
  const focused = document.activeElement;
  if (focused?.matches("[role=group] > [aria-pressed=false]")) focused.closest("dialog")?.focus();
}

/** A modal panel. The browser keeps focus inside it, and gives focus back when it closes. */
export function Dialog({ title, onClose, closeKey, class: kind = "", children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // A number that happens to come first should not greet the player with its sum.
    if (document.activeElement?.matches(".explained")) dialog?.focus();
    // Nor should a field raise a phone's keyboard, unless the dialog is there to be typed in.
    if (byTouch.peek() && document.activeElement?.matches("input:not([autofocus])")) dialog?.focus();
    leaveUnchosenTab();
    // One that is taller than the window is read from its top, wherever the focus went.
    dialog?.scrollTo(0, 0);
    return () => dialog?.close();
  }, []);
  // A button that removes itself takes the focus with it.
  useLayoutEffect(() => void (document.activeElement === document.body && ref.current?.focus()));
  const onArrow = useArrowFocus();
  function dismiss(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    onClose?.();
  }
  function onKeyDown(event: KeyboardEvent): void {
    const isCloseKey = closeKey && isKeyOf(closeKey, event) && !event.repeat && !isTyping(event);
    if (event.key === "Escape" || isCloseKey) dismiss(event);
    else onArrow(event);
  }
  return (
    <dialog ref={ref} tabIndex={-1} class={`panel ${kind}`} aria-label={title} onKeyDown={onKeyDown} onCancel={dismiss}>
      <h2>{title}</h2>
      {children}
      <Voice />
      {onClose && <button type="button" class="close" aria-label="Close" onClick={onClose}>×</button>}
    </dialog>
  );
}

export function Confirm(
  { question, verb, refusal = "Keep it", onAnswer, children }: {
    question: string;
    verb: string;
    refusal?: string;
    onAnswer: (yes: boolean) => void;
    children?: ComponentChildren;
  },
): VNode {
  return (
    <Dialog title={question} onClose={() => onAnswer(false)}>
      {children}
      <div class="buttons">
        <button type="button" onClick={() => onAnswer(false)}>{refusal}</button>
        <button type="button" class="primary" onClick={() => onAnswer(true)}>{verb}</button>
      </div>
    </Dialog>
  );
}
