// The three ways to sit at a room from a terminal: on a full screen, by lines, or through a bot.
import { excerpt, printable } from '../../../core/text.ts';
import { presetLike, TABLE_STYLES } from '../../../games/sueca/rules/rules.ts';
import { bySeat } from '../../../games/sueca/rules/seats.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import { runDialogue, type Ask } from '../../io/dialogue.ts';
import { onExit } from '../../io/exit.ts';
import { paint } from '../../io/paint.ts';
import { Screen } from '../../io/screen.ts';
import { canDrawScreen } from '../../io/terminal.ts';
import type { Session } from '../../session.ts';
import { Contender, MOST_FAULTS_IN_A_ROW } from '../sueca/arena/contender.ts';
import { linePresenter } from '../sueca/play/lines.ts';
import type { Look, Presenter } from '../sueca/play/presenter.ts';
import { screenPresenter } from '../sueca/play/screen.ts';
import { followMatch, momentOf } from './follow.ts';
import { report } from './report.ts';
import type { Visit } from './visit.ts';

/** Quicker than the server's bots, so that the screen never falls behind. */
const PACE_MS = 450;
const BOT_MS = 10_000;

interface Seated {
  readonly session: Session;
  readonly visit: Visit;
  /** The first of the match. */
  readonly view: RoomView;
  readonly bot?: string;
  readonly save?: string;
  readonly stopNarrating: () => void;
}

export type Place = Seated & { readonly look: Look };

function playOnScreen({ session: { language }, visit, look, view: { match: number } }: Place): Promise<void> {
  return Screen.open(async (screen) => {
    let moment = momentOf(visit.snapshot);
    function refresh(): void {
      const { deadline } = visit.snapshot;
      const seconds = deadline && Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
      const clock = seconds === undefined ? '' : roomCommandMessages[language].secondsLeft(seconds);
      screen.setFooter([`  ${paint.yellow(`${clock} ${visit.status(language)}`.trim().slice(0, 76))}`]);
      if (moment !== momentOf(visit.snapshot)) screen.interrupt();
      moment = momentOf(visit.snapshot);
    }
    const ticker = setInterval(refresh, 1000);
    visit.on('change', refresh);
    try {
      const presenter = screenPresenter(screen, look, PACE_MS, () => '');
      await followMatch(visit, number, presenter, screen);
    } finally {
      clearInterval(ticker);
      visit.off('change', refresh);
    }
  });
}

function playByLines({ session, visit, look, view: { match: number } }: Place): Promise<void> {
  // A question must not outlive the match.
  const finished = new Promise<undefined>((resolve) =>
    visit.on(
      'change',
      () => (visit.snapshot.ending || visit.snapshot.view?.phase !== 'playing') && resolve(undefined),
    ),
  );
  return runDialogue(session, suecaCommandMessages[session.language], (ask) => {
    const askInTime: Ask = (question) => Promise.race([ask(question), finished]);
    return followMatch(visit, number, linePresenter(session.printer, askInTime, look));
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
  const { session, visit, view, bot } = seated;
  const { language, json, printer } = session;
  const rules = visit.snapshot.records.at(-1)?.match.rules;
  if (rules === undefined) return;
  const names = bySeat((seat) => printable(view.seats[seat]?.name ?? ''));
  const look = { language, names, seat: view.you ?? 0, style: TABLE_STYLES[presetLike(rules)] };
  const place = { ...seated, look };
  if (bot === undefined && canDrawScreen() && !json) {
    seated.stopNarrating();
    await printer.drain();
    await playOnScreen(place);
  } else await (bot === undefined && view.you !== null ? playByLines(place) : playUnattended(place, bot));
  report(place);
}
