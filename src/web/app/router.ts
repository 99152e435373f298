// Routes live after the #, so deep links and the back button need nothing from the host. A step within a screen,
// such as a dialog, has an entry of its own in the browser's history, at the same address.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';

const entrySchema = v.object({
  /** From 0 for the entry at which the app was opened. */
  index: v.number(),
  /** A `replacement` is a screen that took a step's entry, in place of the screen that the step was in. */
  kind: v.picklist(['screen', 'step', 'replacement']),
  /** Whether the screen before this one is another than the home screen. */
  isDeep: v.boolean(),
});
type Entry = v.InferOutput<typeof entrySchema>;

function read(): readonly string[] {
  return location.hash.replace(/^#\/?/, '').split('/');
}

/** The entry that the browser is at. One that it has just made is given `fresh`. */
function readEntry(fresh: Entry): Entry {
  if (v.is(entrySchema, history.state)) return history.state;
  history.replaceState(fresh, '');
  return fresh;
}

const current = signal(read());
const here = signal(readEntry({ index: 0, kind: 'screen', isDeep: false }));
const steps = signal<readonly { readonly index: number; onBack(): void }[]>([]);

addEventListener('popstate', () => {
  const left = here.value;
  here.value = readEntry({ index: left.index + 1, kind: 'screen', isDeep: current.value[0] !== '' });
  const { index } = here.value;
  const closed = steps.value.filter((step) => step.index > index);
  for (const step of closed.toReversed()) step.onBack();
  // A step that was closed some other way keeps its entry, since taking it away would race with the next link.
  if (closed.length === 0 && left.kind !== 'screen' && index === left.index - 1) {
    history.back();
    if (index > 0) return;
  }
  if (linkTo(...read()) !== linkTo(...current.value)) current.value = read();
});

/** The screen's name, then its parameters. */
export const route: ReadonlySignal<readonly string[]> = current;

/** Whether Back leads somewhere in the app other than home. */
export const hasWayBack: ReadonlySignal<boolean> = computed(
  () => here.value.isDeep || steps.value.length > 0,
);

export function linkTo(...parts: readonly (string | number)[]): string {
  return `#/${parts.join('/')}`;
}

/** Changes the address that a reload or a copy would get, and leaves the screen as it is. */
export function rewriteAddress(...parts: readonly (string | number)[]): void {
  if (here.value.kind === 'step') here.value = { ...here.value, kind: 'replacement' };
  history.replaceState(here.value, '', linkTo(...parts));
}

/** Moves on without leaving the present screen in the history. */
export function replaceWith(...parts: readonly (string | number)[]): void {
  rewriteAddress(...parts);
  current.value = read();
}

/** One step back, which never leaves the app. */
export function goBack(): void {
  if (hasWayBack.value) history.back();
  else location.assign(linkTo());
}

function enterStep(onBack: () => void): () => void {
  const { index, kind, isDeep } = here.value;
  if (kind !== 'step' || steps.value.some((step) => step.index >= index)) {
    here.value = { index: index + 1, kind: 'step', isDeep };
    history.pushState(here.value, '');
  }
  const step = { index: here.value.index, onBack };
  steps.value = [...steps.value, step];
  return () => (steps.value = steps.value.filter((other) => other !== step));
}

/** While `isOpen`, Back calls `onBack` instead of leaving the screen. */
export function useBackStep(isOpen: boolean, onBack: () => void): void {
  const latest = useRef(onBack);
  latest.current = onBack;
  // A step that is still open after Back takes a new entry.
  const [backs, setBacks] = useState(0);
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    return enterStep(() => {
      latest.current();
      setBacks((count) => count + 1);
    });
  }, [isOpen, backs]);
}
