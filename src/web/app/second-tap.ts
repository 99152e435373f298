// A second tap or Enter never acts on what the first one revealed. A control that is meant to be pressed again and
// again says so with `data-repeats`.

const WINDOW_MS = 350;
/** How far a finger may land from its first tap, in pixels. */
const REACH = 24;
const CONTROLS = 'button, a, label, summary, input, [role=button]';
const REPEATS = '[data-repeats], input[type=text], input[type=range], textarea';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  readonly repeats: boolean;
}

function isIn(target: EventTarget | null | undefined, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function listen<Type extends keyof WindowEventMap>(
  types: readonly Type[],
  listener: (event: WindowEventMap[Type]) => void,
): void {
  for (const type of types) addEventListener(type, listener, { capture: true });
}

/** Covers the spot for the while, so that what slides under the finger does not even look pressed. */
function shield({ x, y, repeats }: Tap): void {
  const cover = Object.assign(document.createElement('div'), { className: 'tap-shield' });
  Object.assign(cover.style, { left: `${x}px`, top: `${y}px`, padding: `${REACH}px` });
  // This forces a layout, so it is asked only where the answer matters.
  const under = (): Element | undefined =>
    document.elementsFromPoint(x, y).find((element) => element !== cover);
  function place(): void {
    // Only what is inside a modal dialog can be hit while it is open.
    const parent = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    if (repeats && isIn(under(), REPEATS)) cover.remove();
    else if (cover.parentElement !== parent) parent.append(cover);
  }
  const changes = new MutationObserver(place);
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  place();
  cover.animate(null, WINDOW_MS).addEventListener('finish', () => {
    changes.disconnect();
    cover.remove();
  });
}

function guardPointer(): void {
  let first: Tap | undefined;
  let isSecond = false;
  // Judged by when the finger came down, however late a busy page hears of it.
  listen(['pointerdown'], ({ clientX, clientY, timeStamp, target }) => {
    isSecond =
      first !== undefined &&
      timeStamp - first.time < WINDOW_MS &&
      Math.hypot(clientX - first.x, clientY - first.y) <= REACH &&
      !(first.repeats && isIn(target, REPEATS));
  });
  listen(['pointerdown', 'mousedown', 'pointerup'], (event) => isSecond && swallow(event));
  listen(['click'], (event) => {
    const { clientX: x, clientY: y, timeStamp: time, target, detail } = event;
    // Without a count, the click came from a key or a script.
    if (detail === 0) return;
    if (isSecond) swallow(event);
    else if (isIn(target, CONTROLS) || target instanceof HTMLDialogElement)
      shield((first = { x, y, time, repeats: isIn(target, REPEATS) }));
    isSecond = false;
  });
}

function guardKeys(): void {
  let first: KeyboardEvent | undefined;
  let isSecond = false;
  listen(['input', 'pointerdown'], ({ target }) => {
    // Space on a switch is an input too, and no fresh start.
    if (!isIn(target, '[type=checkbox]')) first = undefined;
  });
  listen(['keydown'], (event) => {
    const { key, target, timeStamp, repeat } = event;
    const isTyped = isIn(target, key === ' ' ? 'input[type=text], textarea' : 'textarea');
    const acts = (key === 'Enter' || key === ' ') && !isTyped;
    isSecond =
      acts &&
      first !== undefined &&
      (repeat || timeStamp - first.timeStamp < WINDOW_MS) &&
      !(target === first.target && isIn(target, '[data-repeats]'));
    if (!isSecond) first = acts ? event : undefined;
  });
  listen(['keydown', 'keyup'], (event) => isSecond && swallow(event));
}

export function guardAgainstSecondTaps(): void {
  guardPointer();
  guardKeys();
}
