/** A ref for the control that takes the place of the one just used, so that a keyboard does not lose its way. */
export function takeFocus(element: HTMLElement | null): void {
  // After the render, when the old control has gone.
  queueMicrotask(() => {
    if (document.activeElement === document.body) element?.focus({ preventScroll: true });
  });
}
