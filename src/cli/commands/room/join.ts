import { Option, type Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { secureRandom } from '../../../core/random.ts';
import { SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { MAX_NAME_LENGTH, readName } from '../../../online/protocol/room.ts';
import { formatLink, parseLink, type RoomLink } from '../../../online/protocol/links.ts';
import { newToken } from '../../../online/protocol/secrets.ts';
import { flagParser } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { canDrawScreen } from '../../io/terminal.ts';
import { openSession, type Session } from '../../session.ts';
import { hasNextSet } from './club-table.ts';
import { withKeyboard, type Keyboard } from './keyboard.ts';
import { awaitMatch } from './lobby.ts';
import { playSueca } from './stages.ts';
import { narrate } from './status.ts';
import { Visit } from './visit.ts';

/** The games that a terminal can play. Nothing else in the command asks which one a table holds. */
const GAMES = new Map([['sueca', playSueca]]);

export interface SeatOptions {
  readonly name?: string;
  readonly seat?: Seat;
  readonly bot?: string;
  readonly watch?: boolean;
  readonly save?: string;
  readonly stay?: boolean;
}

interface Options extends SeatOptions {
  /** A club has given this token its seat, which the table may be about to hear. */
  readonly isExpected?: boolean;
}

/** Plays one match or, with `stay`, each that the table goes on to. */
async function attend(session: Session, visit: Visit, personalLink: string, options: Options): Promise<void> {
  const { printer, language, json } = session;
  const {
    name = roomCommandMessages[language].guest(secureRandom().between(10, 99)),
    seat,
    bot,
    watch,
    save,
  } = options;
  const [isPerson, hasScreen] = [bot === undefined && !watch, bot === undefined && canDrawScreen() && !json];
  const sitting = watch ? undefined : { name, seat, isExpected: options.isExpected === true };
  narrate(session, visit, isPerson);

  async function play(keyboard?: Keyboard): Promise<void> {
    for (let after = 0; ;) {
      const wait = (typing?: Keyboard): ReturnType<typeof awaitMatch> =>
        awaitMatch(session, visit, { personalLink, sitting, games: GAMES, after }, typing);
      // A screen reads its own keys, so it has a keyboard only between matches.
      const view = await (isPerson && hasScreen ? withKeyboard(session, visit, '', wait) : wait(keyboard));
      if (view === undefined) return;
      await GAMES.get(view.settings.game)?.({ session, visit, view, bot, save, hasScreen, keyboard });
      if (visit.isPlaying(view.match) || visit.snapshot.ending) return;
      const { view: last } = visit.snapshot;
      if (last?.club?.isSpent) return;
      if (!options.stay && !hasNextSet(last))
        return isPerson && hasScreen ? printer.say(roomCommandMessages[language].howToStay) : undefined;
      after = view.match;
    }
  }
  return isPerson && !hasScreen
    ? withKeyboard(session, visit, suecaCommandMessages[language].intro, play)
    : play();
}

async function join(session: Session, link: RoomLink, options: Options): Promise<void> {
  const token = link.token ?? newToken();
  const visit = new Visit(link, token);
  await attend(session, visit, formatLink({ ...link, token }), options).finally(() => visit.client.close());
  const { ending } = visit.snapshot;
  if (ending) session.printer.refuse(`${link.base}: ${roomMessages[session.language].endings[ending]}`);
}

/** Plays the seat that a club has given to the token in `link`, or watches, as `sala entrar` would. */
export function playAtTable(session: Session, link: RoomLink, options: SeatOptions): Promise<void> {
  return join(session, link, { ...options, isExpected: true });
}

export function addSeatOptions(command: Command, language: Language): Command {
  const { help, useName } = roomCommandMessages[language];
  const readSeat = (text: string): Seat | undefined => SEATS.find((seat) => text === String(seat));
  return command
    .option(
      '--name <NAME>',
      suecaCommandMessages[language].help.name,
      flagParser('--name', language, useName(MAX_NAME_LENGTH), readName),
    )
    .option(
      '--seat <N>',
      help.seat,
      flagParser('--seat', language, commandMessages[language].useRange(0, 3), readSeat),
    )
    .option('--bot <CMD>', help.bot)
    .addOption(new Option('--watch', help.watch).conflicts(['name', 'seat', 'bot']))
    .option('--save <FILE>', help.save)
    .addOption(new Option('--stay', help.stay).conflicts('save'));
}

export function define(command: Command, language: Language): void {
  const { help, useLink } = roomCommandMessages[language];
  addExample(
    command,
    language,
    'tento sala entrar LINK --name Ana',
    "tento sala entrar LINK --bot 'tento sueca bot' --json",
  ).argument('<LINK>', help.link, flagParser('LINK', language, useLink, parseLink));
  addSeatOptions(command, language).action((link: RoomLink, options: SeatOptions) =>
    join(openSession(command, language), link, options),
  );
}
