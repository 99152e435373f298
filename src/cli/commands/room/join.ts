import { Option, type Command } from 'commander';
import * as v from 'valibot';
import type { Language } from '../../../core/language.ts';
import { secureRandom } from '../../../core/random.ts';
import { SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { MAX_NAME_LENGTH, nameSchema } from '../../../online/protocol/room.ts';
import { formatLink, parseLink, type RoomLink } from '../../../online/protocol/links.ts';
import { newToken } from '../../../online/protocol/secrets.ts';
import { flagParser } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { openSession, type Session } from '../../session.ts';
import { awaitMatch } from './lobby.ts';
import { playSueca } from './stages.ts';
import { Visit } from './visit.ts';

/** The games that a terminal can play. Nothing else in the command asks which one a table holds. */
const GAMES = new Map([['sueca', playSueca]]);

interface Options {
  readonly name?: string;
  readonly seat?: Seat;
  readonly bot?: string;
  readonly watch?: boolean;
  readonly save?: string;
}

/** Says what holds the table up, once each time that it changes. Returns how to stop. */
function narrate({ printer, language }: Session, visit: Visit): () => void {
  let [said, wasCutOff] = ['', false];
  function say(): void {
    const { isConnected } = visit.snapshot;
    const back = wasCutOff && isConnected ? roomCommandMessages[language].back : '';
    const status = visit.status(language);
    if (back) printer.warn(back);
    if (status && status !== said) printer.warn(status);
    [said, wasCutOff] = [status, !isConnected];
  }
  visit.on('change', say);
  return () => visit.off('change', say);
}

async function attend(session: Session, visit: Visit, personalLink: string, options: Options): Promise<void> {
  const { name = roomCommandMessages[session.language].guest(secureRandom().between(10, 99)), seat } =
    options;
  const stopNarrating = narrate(session, visit);
  const sitting = options.watch ? undefined : { name, seat };
  const view = await awaitMatch(session, visit, { personalLink, sitting, games: GAMES });
  if (view) await GAMES.get(view.settings.game)?.({ session, visit, view, ...options, stopNarrating });
}

async function join(session: Session, link: RoomLink, options: Options): Promise<void> {
  const token = link.token ?? newToken();
  const visit = new Visit(link, token);
  await attend(session, visit, formatLink({ ...link, token }), options).finally(() => visit.client.close());
  const { ending } = visit.snapshot;
  if (ending) session.printer.refuse(`${link.base}: ${roomMessages[session.language].endings[ending]}`);
}

export function define(command: Command, language: Language): void {
  const { help, useLink, useName } = roomCommandMessages[language];
  const readName = (text: string): string | undefined => (v.is(nameSchema, text) ? text : undefined);
  const readSeat = (text: string): Seat | undefined => SEATS.find((seat) => text === String(seat));
  addExample(
    command,
    language,
    'tento sala entrar LINK --name Ana',
    "tento sala entrar LINK --bot 'tento sueca bot' --json",
  )
    .argument('<LINK>', help.link, flagParser('LINK', language, useLink, parseLink))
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
    .action((link: RoomLink, options: Options) => join(openSession(command, language), link, options));
}
