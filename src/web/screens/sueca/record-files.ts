import { fail, ok, type Result } from '../../../core/result.ts';
import { formatHands } from '../../../games/sueca/formats/notation.ts';
import { formatRecord, parseRecord } from '../../../games/sueca/formats/record.ts';
import { hasCards, type Match } from '../../../games/sueca/rules/match.ts';
import { listMessages } from '../../../messages/common/lists.ts';
import { describeProblem } from '../../../messages/sueca/problems.ts';
import { download } from '../../components/files.tsx';
import { onceSaved } from '../../components/import-row.tsx';
import { holdsAll, isSame } from '../../storage/containment.ts';
import { keepRecord, matches } from '../../storage/matches.ts';
import { inLanguage, language } from '../../storage/settings.ts';

export function downloadRecord(match: Match): void {
  download('sueca', 'json', `${formatRecord(match)}\n`);
}

function playOf({ rules, players, deals }: Match): unknown {
  return { rules, names: players?.map(({ name }) => name), deals };
}

/** A match is known by its cards, so a record of it from earlier or later is the same match. */
export async function importRecord(text: string): Promise<Result<string, string>> {
  const { imported, updated, alreadyHere } = inLanguage(listMessages);
  const record = parseRecord(text);
  if (!record.ok) return fail(describeProblem(record.problem, language.value));
  const [dealt, theirs] = [record.value.deals.find(hasCards), playOf(record.value)];
  for (const id of await matches.search(dealt && formatHands(dealt.hands))) {
    const stored = matches.get(id);
    const saved = stored.value;
    if (saved === undefined) continue;
    const ours = playOf(saved.match);
    if ((dealt ? holdsAll : isSame)(ours, theirs)) return ok(alreadyHere);
    if (saved.match.deals.some(hasCards) && holdsAll(theirs, ours)) {
      stored.value = { ...saved, match: { ...record.value, ...saved.match, deals: record.value.deals } };
      return onceSaved(stored, updated);
    }
  }
  return onceSaved(matches.get(keepRecord(record.value)), imported);
}
