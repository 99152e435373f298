import type { VNode } from 'preact';
import { liveDeskMessages } from '../../../../messages/online/live/desk.ts';
import { Icon } from '../../../components/icon.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { inLine } from '../../tournament/board/words.ts';
import { openReports, problemOf, publishedAs, type Published } from './session.ts';

type Health = 'live' | 'connecting' | 'sending' | 'offline' | 'stopped';

function healthOf(published: Published, unsent: number): Health {
  const { isConnected, isPaused, trouble, feed } = published.session.reception.value;
  if (problemOf(published)) return 'stopped';
  if (trouble || isPaused) return 'offline';
  if (!isConnected) return 'connecting';
  return unsent > 0 || !feed ? 'sending' : 'live';
}

/** One line, on every tab of the organiser's desk. */
export function LiveStatus({
  id,
  onOpen,
}: {
  readonly id: string;
  readonly onOpen: () => void;
}): VNode | null {
  const published = publishedAs(id);
  if (published === undefined) return null;
  const messages = inLanguage(liveDeskMessages).status;
  const { agreed, conflicts } = published.posting.desk;
  const unsent = published.event.changes.length - agreed;
  const [health, reports] = [healthOf(published, unsent), openReports(published)];
  const disputes = reports.filter(({ words }) => words.length > 1).length;
  const calls = inLine(
    disputes > 0 && messages.disputes(disputes),
    conflicts.length > 0 && messages.conflicts(conflicts.length),
  );
  return (
    <div role="status">
      <button class={`row live-status is-${health}`} onClick={onOpen}>
        <span class="grow">
          {inLine(
            messages[health],
            health === 'offline' && unsent > 0 && messages.unsent(unsent),
            reports.length > disputes && messages.waiting(reports.length - disputes),
          )}
          {calls && <b> · {calls}</b>}
        </span>
        <Icon name="forward" />
      </button>
    </div>
  );
}
