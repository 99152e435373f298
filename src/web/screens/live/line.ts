// A line to an event on this page's own server.
import { signal, type ReadonlySignal } from '@preact/signals';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { LiveClient, NOT_CONNECTED, type Problem, type Reception } from '../../../online/live/client.ts';
import { parseBase } from '../../../online/protocol/links.ts';
import { inLanguage } from '../../storage/settings.ts';

export interface Line {
  readonly code: string;
  readonly client: LiveClient;
  readonly reception: ReadonlySignal<Reception>;
}

export function ownBase(): string {
  return parseBase(location.href) ?? '/';
}

export function openLine(code: string): Line {
  const reception = signal(NOT_CONNECTED);
  const client = new LiveClient({ base: ownBase(), code }, (heard) => (reception.value = heard));
  return { code, client, reception };
}

export function describeProblem(problem: Problem): string {
  return { ...inLanguage(roomMessages).endings, ...inLanguage(phoneMessages).problems }[problem];
}
