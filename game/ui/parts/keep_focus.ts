/** For `onMouseDown`. A clicked button would keep the focus, and so take Space from a fight, or Enter from the bag. */
export function keepFocus(event: MouseEvent): void {
  // A drag cannot begin from a press that has been cancelled.
  if (event.target instanceof Element && event.target.closest('button:not([draggable="true"])')) event.preventDefault();
}
