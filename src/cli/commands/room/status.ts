// What a terminal says of its table, beside the cards.
import type { Language } from '../../../core/language.ts';
import { printable } from '../../../core/text.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { describeHoldUp, roomMessages } from '../../../messages/online/rooms.ts';
import { namesIn } from '../../../online/client/names.ts';
import { areBotsLate, recentBotPlay, suecaTableOf } from '../../../online/client/sueca-view.ts';
import type { Session } from '../../session.ts';
import type { Visit } from './visit.ts';

/** Sentences, the most pressing first. `howToAnswer` follows a proposal to end the match. */
export function statusOf({ snapshot, dropped }: Visit, language: Language, howToAnswer: string): string[] {
  const [words, { view, ending }] = [roomMessages[language], snapshot];
  const holdUp = ending ? '' : describeHoldUp(snapshot, language, String);
  if (view === undefined || ending) return holdUp ? [holdUp] : [];
  const [names, { dealt }] = [namesIn(view), suecaTableOf(view)];
  const [voters, standIn] = [view.votes.map((seat) => names[seat]).join(', '), dealt && recentBotPlay(dealt)];
  const sentences = [
    voters &&
      (view.phase === 'over'
        ? words.wantRematch(voters)
        : `${words.wantToEnd(voters)} ${howToAnswer}`.trim()),
    dropped && (dropped.seat === null ? words.lapsed : words.declined(names[dropped.seat])),
    standIn && words.botPlayed(names[standIn.seat], standIn.card),
    holdUp,
    areBotsLate(view) && words.botsAreLate,
  ];
  return sentences.flatMap((sentence) => (sentence ? printable(sentence) : []));
}

/** Says each thing once, unless a screen shows it. Programs get the votes as events. */
export function narrate({ printer, language }: Session, visit: Visit, canAnswer: boolean): void {
  const messages = roomCommandMessages[language];
  let [said, wasCutOff, votes]: [string[], boolean, string] = [[], false, ''];
  visit.on('change', () => {
    const { isConnected, trouble, view } = visit.snapshot;
    const status = statusOf(visit, language, canAnswer ? messages.orders.answer : '');
    const news = [
      ...(wasCutOff && isConnected ? [messages.back] : []),
      ...status.filter((one) => !said.includes(one)),
    ];
    if (!visit.isOnScreen) for (const sentence of news) printer.warn(sentence);
    if (view && view.votes.join() !== votes) printer.emit({ event: 'votes', seats: view.votes });
    [said, wasCutOff, votes] = [status, !isConnected && trouble !== undefined, view?.votes.join() ?? ''];
  });
}
