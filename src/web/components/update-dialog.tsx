import type { VNode } from 'preact';
import { updateMessages } from '../../messages/events/update.ts';
import { inLanguage } from '../storage/settings.ts';
import { Dialog } from './dialog.tsx';

/** How the states of one event are told, described and joined. */
export interface Versions<Event> {
  readonly areOfOneEvent: (one: Event, other: Event) => boolean;
  /** How far it has got, in a line. */
  readonly describe: (event: Event) => string;
  /** Whether `here` has work that `file` lacks. */
  readonly isAhead: (here: Event, file: Event) => boolean;
  /** Can be undone. */
  readonly update: (id: string, file: Event) => void;
  /** The same, as an event of its own. */
  readonly copy: (event: Event) => Event;
}

export type Answer = 'update' | 'both' | 'neither';

interface Props<Event> {
  readonly title: string;
  readonly here: Event;
  readonly file: Event;
  readonly versions: Versions<Event>;
  readonly onAnswer: (answer: Answer) => void;
}

export function UpdateDialog<Event>({ title, here, file, versions, onAnswer }: Props<Event>): VNode {
  const messages = inLanguage(updateMessages);
  const isAhead = versions.isAhead(here, file);
  return (
    <Dialog title={title} onClose={() => onAnswer('neither')}>
      <p>{messages.alreadyHere}</p>
      <p>
        <b>{messages.here}</b> {versions.describe(here)}
        <br />
        <b>{messages.inFile}</b> {versions.describe(file)}
      </p>
      {isAhead && <p class="warn">{messages.ahead}</p>}
      <button class={`button ${isAhead ? '' : 'primary'}`} onClick={() => onAnswer('update')}>
        {messages.update}
      </button>
      <button class="button" onClick={() => onAnswer('both')}>
        {messages.keepBoth}
      </button>
    </Dialog>
  );
}
