// The key that some servers ask of whoever makes a room, an event or a club. It is typed once on each device.
import type { VNode } from 'preact';
import * as v from 'valibot';
import { versioned } from '../../core/versioned.ts';
import { hostKeyMessages } from '../../messages/online/host-key.ts';
import { inLanguage } from '../storage/settings.ts';
import { Stored } from '../storage/stored.ts';
import { TextField } from './fields.tsx';

export const hostKey = new Stored(versioned({ name: 'host-key', schema: v.string() }), () => '');

/** Nothing, until the server has refused for want of the key. */
export function HostKeyField({ problem }: { readonly problem: string | undefined }): VNode | null {
  if (problem !== 'needs-key') return null;
  return (
    <TextField
      label={inLanguage(hostKeyMessages).label}
      value={hostKey.value}
      onChange={(key) => (hostKey.value = key)}
    />
  );
}
