import { Option, type Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { hostingMessages } from '../../../messages/online/hosting.ts';
import { serveMessages } from '../../../messages/online/serve.ts';
import { parseBase } from '../../../online/protocol/links.ts';
import { parseClubLink } from '../../../online/club/links.ts';
import type { Lobby } from '../../../online/protocol/requests.ts';
import { LOG_LEVELS, type LogLevel } from '../../../server/log.ts';
import { choiceFlag, flagParser, wholeFlag } from '../../flags.ts';
import { hostKeyOption } from '../../host-key.ts';

/** The port is fixed, since a browser keeps saved games by address and port. */
const DEFAULTS = { port: 4120, pace: 800, grace: 30, keep: 30 };

export interface Options extends Readonly<typeof DEFAULTS> {
  readonly host?: string;
  readonly lan?: boolean;
  readonly data?: string;
  readonly redis?: string;
  readonly publicUrl?: string;
  readonly trustProxy?: boolean;
  readonly advertise?: string;
  readonly hostKey?: string;
  readonly lobby?: readonly Lobby[];
  readonly check?: string;
  readonly backup?: string;
  readonly restore?: string;
  readonly log?: LogLevel;
}

/** Without a scheme, a public address could be either of two. */
function readPublicUrl(text: string): string | undefined {
  return /^\s*https?:\/\//i.test(text) ? parseBase(text) : undefined;
}

/** A bare name means HTTPS, as it does to a browser; with a port or in numbers, it is a server at home. */
function readCheckedUrl(text: string): string | undefined {
  return parseBase(/^[a-z][\w-]*(\.[\w-]+)+(\/|$)/i.test(text.trim()) ? `https://${text.trim()}` : text);
}

function readLobby(text: string): Lobby | undefined {
  const { code, pass } = parseClubLink(text) ?? {};
  return code === undefined || pass === undefined ? undefined : { code, pass };
}

function readInnerUrl(text: string): string | undefined {
  const base = parseBase(text);
  return base?.startsWith('http:') ? base : undefined;
}

export function addOptions(command: Command, language: Language): Command {
  const messages = serveMessages[language];
  const hosting = hostingMessages[language];
  const { roomsHelp: help, useUrl } = messages;
  const whole = (
    name: keyof typeof DEFAULTS,
    value: string,
    text: (usual: number) => string,
    min: number,
    max: number,
  ): Option =>
    new Option(`--${name} <${value}>`, text(DEFAULTS[name]))
      .argParser(wholeFlag(`--${name}`, language, { min, max }))
      .default(DEFAULTS[name]);
  // To Node an empty host means every address, which must never happen by accident.
  const readHost = flagParser('--host', language, messages.useAddress, (text) => text.trim() || undefined);
  return command
    .addOption(whole('port', 'N', messages.portHelp, 0, 65_535))
    .option('--host <ADDRESS>', messages.hostHelp, readHost)
    .addOption(new Option('--lan', messages.lanHelp).conflicts('host'))
    .option('--data <DIR>', help.data)
    .option('--redis <URL>', help.redis)
    .option(
      '--public-url <URL>',
      help.publicUrl,
      flagParser('--public-url', language, useUrl('https://sueca.example'), readPublicUrl),
    )
    .option('--trust-proxy', help.trustProxy)
    .option(
      '--advertise <URL>',
      help.advertise,
      flagParser('--advertise', language, useUrl('http://10.0.0.2:4120'), readInnerUrl),
    )
    .addOption(hostKeyOption(language, 'server'))
    .option('--lobby <LINK>', hosting.help.lobby, (text, earlier: readonly Lobby[] | undefined) => [
      ...(earlier ?? []),
      flagParser('--lobby', language, hosting.useClubLink, readLobby)(text),
    ])
    .addOption(whole('pace', 'MS', help.pace, 0, 10_000))
    .addOption(whole('grace', 'SECONDS', help.grace, 0, 3600))
    .addOption(whole('keep', 'DAYS', help.keep, 1, 3650))
    .option('--log <LEVEL>', help.log, choiceFlag('--log', language, LOG_LEVELS))
    .option(
      '--check <URL>',
      hosting.help.check,
      flagParser('--check', language, useUrl('https://sueca.example'), readCheckedUrl),
    )
    .addOption(new Option('--backup <FILE>', hosting.help.backup).conflicts('check'))
    .addOption(new Option('--restore <FILE>', hosting.help.restore).conflicts(['check', 'backup']));
}
