import type { VNode } from 'preact';
import { shellMessages } from '../../../messages/common/shell.ts';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { reloadLatest } from '../../app/offline.ts';
import { inLanguage } from '../../storage/settings.ts';
import { describeProblem, type Line } from './line.ts';

function troubleOf({ reception }: Line): string {
  const messages = inLanguage(phoneMessages);
  const { feed, isConnected, isPaused, trouble, ending } = reception.value;
  if (ending) return describeProblem(ending);
  if (isConnected) return isPaused ? messages.paused : feed ? '' : messages.unpublished;
  if (feed) return messages.offline;
  return `${trouble ? describeProblem(trouble) : ''} ${messages.connecting}`;
}

/** Whatever keeps the event from being seen as it is now. */
export function Trouble({ line }: { readonly line: Line }): VNode {
  const { ending, trouble, feed } = line.reception.value;
  const text = troubleOf(line);
  const isStarting = feed === undefined && !ending && !trouble;
  return (
    <div class={text ? `notice live-trouble ${isStarting ? 'loading' : ''}` : 'unseen'} role="status">
      <p>{text}</p>
      {ending && ending !== 'no-room' && ending !== 'no-server' && (
        <button class="button compact" onClick={() => void reloadLatest()}>
          {inLanguage(shellMessages).reload}
        </button>
      )}
    </div>
  );
}
