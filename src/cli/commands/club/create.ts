import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { describeClubProblem } from '../../../messages/club/club.ts';
import { clubCommandMessages } from '../../../messages/club/commands.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { createClub } from '../../../online/club/create.ts';
import { formatClubLink } from '../../../online/club/links.ts';
import { MAX_NAME_LENGTH, readName } from '../../../online/protocol/room.ts';
import { flagParser } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { drawQrCode } from '../../io/qr-code.ts';
import { openSession, type Session } from '../../session.ts';
import { rulesOf } from '../sueca/play/options.ts';
import { addTableOptions, type TableOptions } from '../room/table-options.ts';

interface Options extends TableOptions {
  readonly name: string;
}

async function create({ printer, language }: Session, base: string, options: Options): Promise<void> {
  const { name, level, clock, hostKey } = options;
  const terms = { rules: rulesOf(options, language), level, clock, padBy: 'players' } as const;
  const club = await createClub(base, name, terms, hostKey);
  if (!club.ok) return printer.refuse(`${base}: ${describeClubProblem(club.problem, language)}`);
  const { created, foundersLink } = clubCommandMessages[language];
  const [link, founderLink] = [formatClubLink({ ...club.value, key: undefined }), formatClubLink(club.value)];
  printer.emit({ event: 'club', link, founderLink, code: club.value.code });
  printer.say(link);
  if (process.stdout.isTTY) printer.say(drawQrCode(link));
  printer.say(`${created}\n\n${foundersLink}\n${founderLink}`);
}

export function define(command: Command, language: Language): void {
  const { useName } = roomCommandMessages[language];
  addExample(
    command,
    language,
    'tento clube criar http://127.0.0.1:4120 --name "Café Central"',
  ).requiredOption(
    '--name <NAME>',
    clubCommandMessages[language].help.clubName,
    flagParser('--name', language, useName(MAX_NAME_LENGTH), readName),
  );
  addTableOptions(command, language).action((base: string, options: Options) =>
    create(openSession(command, language), base, options),
  );
}
