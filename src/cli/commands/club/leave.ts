import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { clubCommandMessages } from '../../../messages/club/commands.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import type { ClubLink } from '../../../online/club/links.ts';
import { UsageError } from '../../exit-codes.ts';
import { addExample } from '../../help.ts';
import { openSession, type Session } from '../../session.ts';
import { addKeyOptions, forgetKey, withKey, type KeyOptions } from './key-file.ts';
import { addLinkArgument, visitClub } from './visit.ts';

async function leave(session: Session, given: ClubLink, options: KeyOptions): Promise<void> {
  const { printer, language } = session;
  const [messages, file] = [clubCommandMessages[language], options.key];
  const { base, code, key } = await withKey(given, options, language);
  if (key === undefined)
    throw new UsageError(
      file === undefined ? commandMessages[language].missingOption('--key') : messages.noKey(file),
    );
  await visitClub(session, { base, code, key }, 'playing', async ({ client }) => {
    // Leaving with a key that is nobody's succeeds, so that it can be sent again; a person must be told.
    const known = await client.ask({ type: 'about' });
    if (!known.ok && known.problem !== 'removed') return known.problem;
    const left = await client.ask({ type: 'leave' });
    if (!left.ok) return left.problem;
    if (file !== undefined) await forgetKey({ base, code, key }, file, language);
    printer.emit({ event: 'left' });
    printer.say(messages.left);
    return undefined;
  });
}

export function define(command: Command, language: Language): void {
  addLinkArgument(addExample(command, language, 'tento clube sair LINK --key ana.key'), language);
  addKeyOptions(command, language, 'ownKey').action((link: ClubLink, options: KeyOptions) =>
    leave(openSession(command, language), link, options),
  );
}
