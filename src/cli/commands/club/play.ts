import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { printable } from '../../../core/text.ts';
import { clubMessages, describeClubProblem } from '../../../messages/club/club.ts';
import { clubCommandMessages } from '../../../messages/club/commands.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { CLUB_LIMITS } from '../../../online/club/limits.ts';
import { formatClubLink, type ClubLink } from '../../../online/club/links.ts';
import { newToken } from '../../../online/protocol/secrets.ts';
import { UsageError } from '../../exit-codes.ts';
import { wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { openSession, type Session } from '../../session.ts';
import { addSeatOptions, playAtTable, type SeatOptions } from '../room/join.ts';
import { addKeyOptions, keepKey, withKey, type KeyOptions } from './key-file.ts';
import { addLinkArgument, visitClub, type ClubVisit, type Errand } from './visit.ts';
import { awaitSpectacle, awaitTable, type Wish } from './waiting.ts';

interface Options extends SeatOptions, KeyOptions, Wish {}

/** The key is saved once the link has proved good, and before the club has heard of it. */
async function join(
  session: Session,
  { client }: ClubVisit,
  link: ClubLink & { key: string },
  options: Options & { readonly isKeyNew: boolean },
): Errand {
  const [{ printer, language }, { name, watch }] = [session, options];
  const messages = clubCommandMessages[language];
  const club = await client.ask({ type: 'about' });
  if (!club.ok) return club.problem;
  const before = client.snapshot.view?.you;
  if (!before && watch) return 'not-member';
  if (!before && name === undefined) throw new UsageError(commandMessages[language].missingOption('--name'));
  if (!(await keepKey(link, options, language))) {
    // Joining with a key that is kept nowhere would make a member who can never come back.
    if (options.isKeyNew) throw new UsageError(messages.keyMadeMeanwhile);
    printer.warn(messages.otherKey);
  }
  const joined = name === undefined ? undefined : await client.ask({ type: 'join', name });
  if (joined?.ok === false) return joined.problem;
  const you = client.snapshot.view?.you;
  if (you && !before) {
    const [personal, { keepPrivate }] = [formatClubLink(link), clubMessages[language]];
    printer.emit({ event: 'member', name: you.name, link: personal });
    printer.say(`${printable(messages.joined(you.name, club.value.name))}\n  ${personal}\n${keepPrivate}`);
  } else if (you && before && you.name !== before.name) printer.warn(messages.renamed(before.name, you.name));
  return undefined;
}

/** Says each break once, until the table takes over. */
function narrate({ printer, language }: Session, visit: ClubVisit): void {
  let wasCutOff = false;
  visit.on('change', () => {
    const { trouble, ending } = visit.client.snapshot;
    if (ending || wasCutOff === (trouble !== undefined)) return;
    wasCutOff = trouble !== undefined;
    printer.warn(
      trouble ? `${describeClubProblem(trouble, language)} …` : roomCommandMessages[language].back,
    );
  });
}

async function play(session: Session, given: ClubLink, options: Options): Promise<void> {
  const { language } = session;
  if (given.key === undefined && options.key === undefined)
    throw new UsageError(commandMessages[language].missingOption('--key'));
  const { key } = await withKey(given, options, language);
  const link = { ...given, key: key ?? newToken() };
  await visitClub(session, link, 'playing', async (visit) => {
    narrate(session, visit);
    const problem = await join(session, visit, link, { ...options, isKeyNew: key === undefined });
    if (problem) return problem;
    const table = await (options.watch
      ? awaitSpectacle(session, visit)
      : awaitTable(session, visit, options));
    if (!table.ok) return table.problem;
    visit.removeAllListeners();
    await playAtTable(session, { base: link.base, ...table.value }, options);
    return undefined;
  });
}

export function define(command: Command, language: Language): void {
  const { help } = clubCommandMessages[language];
  addExample(
    command,
    language,
    'tento clube jogar LINK --name Ana --key ana.key --wait 60',
    "tento clube jogar LINK --name Rui --key rui.key --bot 'tento sueca bot' --json",
  );
  addKeyOptions(addLinkArgument(command, language), language, 'key')
    .option('--wait <SECONDS>', help.wait, wholeFlag('--wait', language, { min: 0, max: CLUB_LIMITS.wait }))
    .option('--late', help.late)
    .option('--new', help.new);
  addSeatOptions(command, language).action((link: ClubLink, options: Options) =>
    play(openSession(command, language), link, options),
  );
}
