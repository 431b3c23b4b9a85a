/** Works the page's controls as a mouse or a keyboard would, so that they need know nothing of the pad. */
import { signal } from "@preact/signals";

export type Field = HTMLInputElement | HTMLTextAreaElement;

/** The drop-down list or text field that the pad has opened its own dialog for. It cannot work the browser's. */
export const editing = signal<HTMLSelectElement | Field>();

export function isField(element: Element | undefined): element is Field {
  return element instanceof HTMLTextAreaElement ||
    element instanceof HTMLInputElement && ["text", "search"].includes(element.type);
}

export function isSlider(element: Element | undefined): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === "range";
}

export function isStepper(element: Element | undefined): boolean {
  return element?.matches(".count-stepper button") ?? false;
}

export function setValue(control: HTMLSelectElement | Field, value: string): void {
  control.value = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** However fine a slider is, this many presses cross it. */
const MOST_NOTCHES = 20;

export function slide(slider: HTMLInputElement, way: number): void {
  const [range, step] = [Number(slider.max || 100) - Number(slider.min), Number(slider.step) || 1];
  setValue(slider, String(slider.valueAsNumber + way * step * Math.max(1, Math.round(range / step / MOST_NOTCHES))));
}

/** To press what is already chosen is to double-click it, which in the bag puts a thing to its chief use. */
export function press(element: HTMLElement): void {
  if (element instanceof HTMLSelectElement || isField(element) && !element.readOnly) editing.value = element;
  else {
    const wasChosen = element.ariaPressed === "true";
    element.click();
    if (wasChosen) element.dispatchEvent(new MouseEvent("dblclick", { bubbles: true }));
  }
}

export function wayBackFrom(scope: Element): HTMLElement | null {
  return scope.querySelector(scope.matches("dialog") ? ".close" : "[data-back]");
}

export function goBack(scope: Element): void {
  const inside = scope.contains(document.activeElement) && document.activeElement || scope;
  const escape = { key: "Escape", code: "Escape", bubbles: true, cancelable: true };
  if (scope.matches("dialog")) inside.dispatchEvent(new KeyboardEvent("keydown", escape));
  else wayBackFrom(scope)?.click();
}
