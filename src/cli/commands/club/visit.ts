// A club's client, for code that waits rather than listens, and what the commands share.
import { EventEmitter, once } from 'node:events';
import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { describeClubProblem } from '../../../messages/club/club.ts';
import { clubCommandMessages } from '../../../messages/club/commands.ts';
import { ClubClient, type ClubProblem } from '../../../online/club/client.ts';
import { parseClubLink, type ClubLink } from '../../../online/club/links.ts';
import { flagParser } from '../../flags.ts';
import type { Session } from '../../session.ts';

/** A player outlasts a restart, as in a room. A question is given up sooner. */
const PATIENCE_MS = { playing: 65_000, looking: 10_000 };

export class ClubVisit extends EventEmitter<{ change: [] }> {
  readonly client: ClubClient;

  constructor(link: ClubLink, purpose: keyof typeof PATIENCE_MS) {
    super();
    this.client = new ClubClient({
      link,
      isLooking: purpose === 'looking',
      patience: PATIENCE_MS[purpose],
      onChange: () => this.emit('change'),
    });
  }

  async changed(): Promise<void> {
    await once(this, 'change');
  }
}

/** Work at a club. It gives the problem that stopped it, if any did. */
export type Errand = Promise<ClubProblem | undefined>;

export async function visitClub(
  { printer, language }: Session,
  link: ClubLink,
  purpose: keyof typeof PATIENCE_MS,
  run: (visit: ClubVisit) => Errand,
): Promise<void> {
  const visit = new ClubVisit(link, purpose);
  const problem = await run(visit).finally(() => visit.client.close());
  if (problem) printer.refuse(`${link.base}: ${describeClubProblem(problem, language)}`);
}

export function addLinkArgument(command: Command, language: Language): Command {
  const { help, useLink } = clubCommandMessages[language];
  return command.argument('<LINK>', help.link, flagParser('LINK', language, useLink, parseClubLink));
}
