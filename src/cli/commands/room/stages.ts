// The three ways to sit at a room from a terminal: on a full screen, by lines, or through a bot.
import type { Key } from 'node:readline';
import { excerpt, printable } from '../../../core/text.ts';
import { presetLike, TABLE_STYLES } from '../../../games/sueca/rules/rules.ts';
import { bySeat } from '../../../games/sueca/rules/seats.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { pairNames } from '../../../messages/sueca/names.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { namesIn } from '../../../online/client/names.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import { askOn } from '../../io/dialogue.ts';
import { onExit } from '../../io/exit.ts';
import { paint } from '../../io/paint.ts';
import { Screen } from '../../io/screen.ts';
import { wrap } from '../../io/wrap.ts';
import type { Session } from '../../session.ts';
import { Contender, MOST_FAULTS_IN_A_ROW } from '../sueca/arena/contender.ts';
import { linePresenter } from '../sueca/play/lines.ts';
import type { Look, Presenter } from '../sueca/play/presenter.ts';
import { screenPresenter } from '../sueca/play/screen.ts';
import { awaitReveal, introduceEvent } from './club-table.ts';
import { followMatch, momentOf } from './follow.ts';
import type { Keyboard } from './keyboard.ts';
import { report } from './report.ts';
import { statusOf } from './status.ts';
import type { Visit } from './visit.ts';

/** Quicker than the server's bots, so that the screen never falls behind. */
const PACE_MS = 450;
const BOT_MS = 10_000;
const FOOTER = { width: 76, lines: 2 };
/** With Ctrl: whether to agree to end the match. */
const VOTE_KEYS = new Map([
  ['e', true],
  ['n', false],
]);

interface Seated {
  readonly session: Session;
  readonly visit: Visit;
  /** The first of the match. */
  readonly view: RoomView;
  readonly bot: string | undefined;
  readonly save: string | undefined;
  readonly hasScreen: boolean;
  /** Of a person who plays by lines. */
  readonly keyboard: Keyboard | undefined;
}

export type Place = Seated & { readonly look: Look };

function playOnScreen({ session: { language }, visit, look, view }: Place): Promise<void> {
  const { secondsLeft, keys } = roomCommandMessages[language];
  const mayVote = view.you !== null && view.club?.event === undefined;
  function vote(_: unknown, { ctrl, name = '' }: Key): void {
    const agrees = ctrl && mayVote ? VOTE_KEYS.get(name) : undefined;
    if (agrees !== undefined) visit.client.send({ type: 'vote', motion: 'end', agrees });
  }
  return Screen.open(async (screen) => {
    let moment = momentOf(visit.snapshot);
    function refresh(): void {
      const { deadline } = visit.snapshot;
      const clock = deadline ? [secondsLeft(Math.max(0, Math.ceil((deadline - Date.now()) / 1000)))] : [];
      const status = [...clock, ...statusOf(visit, language, mayVote ? keys.answer : '')].join(' ');
      const footer = status ? paint.yellow(status) : paint.dim(mayVote ? keys.propose : '');
      screen.setFooter(
        wrap(footer, FOOTER.width)
          .slice(0, FOOTER.lines)
          .map((line) => `  ${line}`),
      );
      if (moment !== momentOf(visit.snapshot)) screen.interrupt();
      moment = momentOf(visit.snapshot);
    }
    const ticker = setInterval(refresh, 1000);
    visit.isOnScreen = true;
    visit.on('change', refresh);
    process.stdin.on('keypress', vote);
    try {
      await followMatch(
        visit,
        view.match,
        screenPresenter(screen, look, PACE_MS, () => ''),
        screen,
      );
    } finally {
      clearInterval(ticker);
      visit.isOnScreen = false;
      visit.off('change', refresh);
      process.stdin.off('keypress', vote);
    }
  });
}

/** With no command, the seat is only watched. */
async function playUnattended(
  { session, visit, look, view: { match: number } }: Place,
  command = '',
): Promise<void> {
  const { printer, language } = session;
  const messages = suecaCommandMessages[language];
  const name = `"${excerpt(command)}"`;
  let [deal, failures] = [0, 0];
  const bot = new Contender(command, BOT_MS, ({ kind, line, reply }, inARow) => {
    printer.warn(messages.fault(deal, name, messages.faults[kind](excerpt(reply)), line));
    failures = inARow;
  });
  const presenter: Presenter = {
    ...linePresenter(printer, () => Promise.resolve(undefined), look),
    askRedeal: () => Promise.resolve(true),
    async askCard({ deals }, view) {
      deal = deals.length + 1;
      const card = await bot.play(view);
      if (failures < MOST_FAULTS_IN_A_ROW) return card;
      // Leaving hands the seat to the room's own bot, which is kinder to a partner than random cards.
      printer.refuse(messages.gaveUp(name, failures));
      return undefined;
    },
  };
  const stop = onExit(() => bot.stop());
  await followMatch(visit, number, presenter).finally(stop);
}

export async function playSueca(seated: Seated): Promise<void> {
  const { session, visit, view, bot, keyboard } = seated;
  const { language, printer } = session;
  const rules = visit.snapshot.records.at(-1)?.match.rules;
  if (rules === undefined) return;
  const names = bySeat((seat) => printable(namesIn(view)[seat]));
  const pairs = view.you === null ? pairNames(names, language) : undefined;
  const look = { language, names, pairs, seat: view.you ?? 0, style: TABLE_STYLES[presetLike(rules)] };
  const place = { ...seated, look };
  introduceEvent(session, view);
  await printer.drain();
  if (seated.hasScreen) await playOnScreen(place);
  else if (keyboard)
    await followMatch(visit, view.match, linePresenter(printer, askOn(session, keyboard), look));
  else await playUnattended(place, bot);
  await awaitReveal(session, visit);
  report(place);
}
