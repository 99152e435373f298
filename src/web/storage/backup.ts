// Everything that a device stores, as one file.
import * as v from 'valibot';
import { versioned } from '../../core/versioned.ts';
import { envelopeSchema, parseEnvelope } from './envelope.ts';
import { fetchLast, knownNames, readText } from './texts.ts';

/** Room for about 50,000 matches. */
export const MAX_BACKUP_BYTES = 200_000_000;

/** Who is training, the running room, a form half filled in and what can be worked out again stay on their device. */
const LEFT_OUT = new Set([
  'profile',
  'running-room',
  'club-in-use',
  'event-seals',
  'list-drafts',
  'pad-draft',
  'night-revision',
  'deal-costs',
]);

/** Texts by name. Each keeps its own version, so a value's format can change without this one's. */
export const BACKUP_FILE = versioned<ReadonlyMap<string, string>>({
  name: 'tento-backup',
  schema: v.pipe(
    // What was set aside as damaged has no envelope, and travels as the text that it is.
    v.record(v.pipe(v.string(), v.regex(/^[^:]/)), v.union([envelopeSchema, v.string()])),
    v.transform(
      (values) =>
        new Map(
          Object.entries(values).map(([name, value]) => [
            name,
            typeof value === 'string' ? value : JSON.stringify(value),
          ]),
        ),
    ),
  ),
  encode: (texts) =>
    Object.fromEntries([...texts].map(([name, text]) => [name, parseEnvelope(text) ?? text])),
});

/** With what is so far only in memory, so that a backup rescues what found no room. */
export async function readEverything(): Promise<Map<string, string>> {
  await fetchLast('');
  return new Map(
    knownNames('').flatMap((name) => {
      const text = readText(name);
      return typeof text === 'string' && !LEFT_OUT.has(name) ? [[name, text]] : [];
    }),
  );
}
