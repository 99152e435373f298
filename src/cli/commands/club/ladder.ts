import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { printable } from '../../../core/text.ts';
import { clubMessages } from '../../../messages/club/club.ts';
import { clubCommandMessages } from '../../../messages/club/commands.ts';
import type { ClubClient } from '../../../online/club/client.ts';
import { wholeLadder } from '../../../online/club/export.ts';
import { CLUB_LIMITS } from '../../../online/club/limits.ts';
import type { ClubLink } from '../../../online/club/links.ts';
import { wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { alignColumns } from '../../io/columns.ts';
import { openSession, type Session } from '../../session.ts';
import { addKeyOptions, withKey, type KeyOptions } from './key-file.ts';
import { addLinkArgument, visitClub, type Errand } from './visit.ts';

interface Options extends KeyOptions {
  readonly pairs?: boolean;
  readonly season?: number;
}

async function printLadder(
  { printer, language }: Session,
  client: ClubClient,
  { pairs, season }: Options,
): Errand {
  const ladder = await wholeLadder(client, pairs ? 'pairs' : 'players', season);
  if (!ladder.ok) return ladder.problem;
  const { columns } = clubMessages[language];
  const rows = [
    [columns.rank, pairs ? columns.pair : columns.player, columns.rating, columns.played, columns.won],
  ];
  for (const { rank, members, rating, played, won } of ladder.value) {
    const names = members.map((member) => member.name);
    const name = names.join(' & ');
    printer.emit({ rank, name, rating, played, won, ...(pairs && { names }) });
    rows.push([rank, printable(name), rating, played, won].map(String));
  }
  printer.say(alignColumns(rows).join('\n'));
  return undefined;
}

export function define(command: Command, language: Language): void {
  const { help } = clubCommandMessages[language];
  addLinkArgument(addExample(command, language, 'tento clube tabela LINK --pairs'), language)
    .option('--pairs', help.pairs)
    .option(
      '--season <N>',
      help.season,
      wholeFlag('--season', language, { min: 1, max: CLUB_LIMITS.seasons }),
    );
  addKeyOptions(command, language, 'ownKey').action(async (link: ClubLink, options: Options) => {
    const session = openSession(command, language);
    await visitClub(session, await withKey(link, options, language), 'looking', ({ client }) =>
      printLadder(session, client, options),
    );
  });
}
