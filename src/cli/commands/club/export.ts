import { once } from 'node:events';
import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { clubCommandMessages } from '../../../messages/club/commands.ts';
import type { ClubClient } from '../../../online/club/client.ts';
import { exportClub } from '../../../online/club/export.ts';
import type { ClubLink } from '../../../online/club/links.ts';
import { addExample } from '../../help.ts';
import { clearStatus, showStatus } from '../../io/status.ts';
import { openSession } from '../../session.ts';
import { addKeyOptions, withKey, type KeyOptions } from './key-file.ts';
import { addLinkArgument, visitClub, type Errand } from './visit.ts';

async function print(client: ClubClient, language: Language): Errand {
  const outcome = await exportClub(client, async (text, { done, total }) => {
    if (!process.stdout.isTTY) showStatus(clubCommandMessages[language].exported(done, total));
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
  });
  clearStatus();
  return outcome.ok ? undefined : outcome.problem;
}

export function define(command: Command, language: Language): void {
  addLinkArgument(addExample(command, language, 'tento clube exportar LINK > clube.json'), language);
  addKeyOptions(command, language, 'ownKey').action(async (link: ClubLink, options: KeyOptions) =>
    visitClub(
      openSession(command, language),
      await withKey(link, options, language),
      'looking',
      ({ client }) => print(client, language),
    ),
  );
}
