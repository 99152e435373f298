// What a backup holds, and what restoring it did, in words.
import { backupMessages } from '../../../messages/common/backup.ts';
import { kindOf, type Outcome } from '../../storage/restore-plan.ts';
import { inLanguage, language } from '../../storage/settings.ts';

const KINDS = ['match', 'pad', 'tournament', 'night', 'room', 'club', 'progress', 'other'] as const;
const OUTCOMES = ['added', 'updated', 'copied', 'present', 'kept', 'unreadable'] as const;

/** "12 matches, 1 tournament and training progress". */
export function describeContents(names: readonly string[]): string {
  const { kinds } = inLanguage(backupMessages);
  const found = names.map((name) => KINDS.find((kind) => kind === kindOf(name)) ?? 'other');
  const parts = KINDS.flatMap((kind) => {
    const { length } = found.filter((other) => other === kind);
    return length > 0 ? [kinds[kind](length)] : [];
  });
  return new Intl.ListFormat(language.value).format(parts);
}

export function describeOutcomes(outcomes: ReadonlyMap<string, Outcome>): string {
  const messages = inLanguage(backupMessages);
  const sentences = OUTCOMES.flatMap((outcome) => {
    const names = [...outcomes.keys()].filter((name) => outcomes.get(name) === outcome);
    return names.length > 0 ? [`${messages.outcomes[outcome]}: ${describeContents(names)}.`] : [];
  });
  return [...sentences, messages.nothingRemoved].join(' ');
}
