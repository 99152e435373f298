import { formatRecord } from '../../../games/sueca/formats/record.ts';
import type { Match } from '../../../games/sueca/rules/match.ts';
import { download } from '../../components/files.tsx';

export function downloadRecord(match: Match): void {
  download('sueca', 'json', `${formatRecord(match)}\n`);
}
