import type { Language } from '../../../core/language.ts';
import { printable } from '../../../core/text.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { describeAbsences, roomMessages } from '../../../messages/online/rooms.ts';
import type { Snapshot } from '../../../online/client/client.ts';

/** What is holding the table up, or nothing. */
export function describeStatus({ view, isConnected, trouble, ending }: Snapshot, language: Language): string {
  const messages = roomMessages[language];
  if (ending) return '';
  if (!isConnected) {
    if (trouble === undefined) return '';
    return view && trouble === 'unreachable' ? messages.rejoining : `${messages.endings[trouble]} …`;
  }
  if (view?.isPaused) return messages.paused;
  if (view?.phase !== 'playing') return '';
  const proposal = view.votes.length > 0 ? [roomCommandMessages[language].endProposed] : [];
  return printable([...proposal, ...describeAbsences(view.seats, language)].join(' '));
}
