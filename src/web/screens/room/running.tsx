// The way back to a room in which this device has a seat, for every screen. The rest loads only if there is one.
import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { versioned } from '../../../core/versioned.ts';
import { route } from '../../app/router.ts';
import { Stored } from '../../storage/stored.ts';

/** A room in which nothing was seen to happen for two hours before the app opened is no longer running. */
const STALE_BEFORE = Date.now() - 2 * 3_600_000;

/** The room in which any tab last had a seat. */
export const lastSeated = new Stored(
  versioned({ name: 'running-room', schema: v.optional(v.object({ code: v.string(), seen: v.number() })) }),
  () => undefined,
);

/** The code of the room in which this tab has one. */
export const seatedHere = signal<string>();

export function RunningRoom(): VNode | null {
  const last = lastSeated.value;
  const code = seatedHere.value ?? (last && last.seen > STALE_BEFORE ? last.code : undefined);
  const isShown = code !== undefined && !(route.value[0] === 'sala' && route.value[1] === code);
  const [loaded, setLoaded] = useState<{ RunningBar: ComponentType<{ readonly code: string }> }>();
  // Without its script, as offline, the room could not be played either.
  useEffect(() => void (isShown && import('./running-bar.tsx').then(setLoaded, () => {})), [isShown]);
  return isShown && loaded ? <loaded.RunningBar code={code} /> : null;
}
