/** Resolves once the next frame has been drawn, for work that is not to hold it up. */
export function afterFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
