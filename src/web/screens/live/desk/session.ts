// Keeps a published tournament in step with the server, from when it is first shown until the page is closed.
import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Ledger } from '../../../../events/tournament/ledger.ts';
import type { Problem } from '../../../../online/live/client.ts';
import { fixtureAt } from '../../../../online/live/meeting.ts';
import { Organiser, type Drawer } from '../../../../online/live/organiser.ts';
import type { Report } from '../../../../online/live/pairings.ts';
import { findServer } from '../../../../online/protocol/requests.ts';
import { shelf } from '../../tournament/shelf.ts';
import { openLine, ownBase, type Line } from '../line.ts';
import { changeDesk, postings, type Posting } from './postings.ts';

interface Session extends Line {
  /** Why it cannot keep in step. */
  readonly problem: ReadonlySignal<Problem | undefined>;
}

export interface Published {
  readonly id: string;
  readonly event: Ledger;
  readonly posting: Posting;
  readonly session: Session;
}

const sessions = new Map<string, Session>();

function drawerFor(id: string, code: string): Drawer {
  const [event, posting] = [shelf.get(id), postings.get(id)];
  return {
    get ledger() {
      return event.value;
    },
    set ledger(ledger) {
      event.value = ledger;
    },
    get desk() {
      return posting.value?.code === code ? posting.value.desk : undefined;
    },
    set desk(desk) {
      changeDesk(id, () => desk ?? {});
    },
  };
}

/** A laptop that serves a season has another address on each hall's network. */
async function checkAddress(id: string): Promise<void> {
  const [found, stored] = [await findServer(ownBase()), postings.get(id)];
  if (found.ok && stored.value && stored.value.base !== found.value)
    stored.value = { ...stored.value, base: found.value };
}

function open(id: string, code: string, onClose: () => void): Session {
  const [line, drawer] = [openLine(code), drawerFor(id, code)];
  const problem = signal<Problem | undefined>(undefined);
  const organiser = new Organiser(line.client, drawer, (cause) => (problem.value = cause));
  const key = computed(() => drawer.desk?.key);
  const isConnected = computed(() => line.reception.value.isConnected);
  const revision = computed(() => isConnected.value && line.reception.value.feed?.revision);
  effect(function (this: { dispose(): void }) {
    const [ledger, own] = [drawer.ledger, key.value, revision.value];
    if (ledger && own) return untracked(() => organiser.sync());
    this.dispose();
    onClose();
    untracked(() => line.client.close());
  });
  isConnected.subscribe((isOn) => void (isOn && checkAddress(id)));
  return { ...line, problem };
}

/** Undefined for a tournament that is not published. */
export function publishedAs(id: string): Published | undefined {
  const [event, posting] = [shelf.get(id).value, postings.get(id).value];
  if (event === undefined || posting === undefined) return undefined;
  const name = `${id} ${posting.code}`;
  const session = sessions.get(name) ?? open(id, posting.code, () => sessions.delete(name));
  sessions.set(name, session);
  return { id, event, posting, session };
}

export function problemOf({ session }: Published): Problem | undefined {
  return session.reception.value.ending ?? session.problem.value;
}

/** Disputes first, and without those that this device has settled and has yet to tell the server of. */
export function openReports({ event, session }: Published): Report[] {
  return (session.reception.value.feed?.reports ?? [])
    .filter((report) => fixtureAt(event, report) && !fixtureAt(event, report)?.outcome)
    .toSorted((one, other) => other.words.length - one.words.length);
}
