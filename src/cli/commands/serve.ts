import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Option, type Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import type { Language } from '../../core/language.ts';
import { serveMessages } from '../../messages/serve.ts';
import { lanAddresses, urlOf } from '../../server/addresses.ts';
import { startServer } from '../../server/app-server.ts';
import { UsageError } from '../exit-codes.ts';
import { flagParser, wholeFlag } from '../flags.ts';
import { addExample } from '../help.ts';
import { codeOf } from '../io/file-error.ts';
import { paint } from '../io/paint.ts';
import { openSession, type Session } from '../session.ts';

/** Fixed, since a browser keeps saved games by address and port. */
const DEFAULT_PORT = 4120;
const LOOPBACK = '127.0.0.1';
const EVERYWHERE = '0.0.0.0';

interface Options {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
}

/** The library draws light modules, which suits a dark terminal; fixed colours make it scan on any. */
function drawQrCode(url: string): string {
  const rows = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return rows.map((row) => paint.bgBlack(paint.whiteBright(row))).join('\n');
}

async function serve(
  { printer, language }: Session,
  { port: wanted, lan = false, host = lan ? EVERYWHERE : LOOPBACK }: Options,
): Promise<void> {
  const messages = serveMessages[language];
  const folder = fileURLToPath(new URL('../web', import.meta.url));
  const server = await startServer({ folder, host, port: wanted }).catch((error: unknown) => {
    const code = codeOf(error);
    throw new UsageError(
      code === 'EADDRINUSE' ? messages.portTaken(wanted) : messages.cannotListen(`${host}:${wanted}`, code),
    );
  });
  const address = server.address();
  const port = typeof address === 'object' && address !== null ? address.port : wanted;
  const url = urlOf(host === EVERYWHERE || host === '::' ? LOOPBACK : host, port);
  const others = lan ? lanAddresses(networkInterfaces()).map((other) => urlOf(other, port)) : [];
  printer.emit({ event: 'listening', url, lan: others });
  printer.say(messages.open(url));
  for (const other of others) printer.say(messages.onPhones(other));
  if (others[0] !== undefined) printer.say(drawQrCode(others[0]));
  else if (lan) printer.warn(messages.noNetwork);
  printer.say(messages.howToStop);
}

export function define(command: Command, language: Language): void {
  const messages = serveMessages[language];
  // To Node an empty host means every address, which must never happen by accident.
  const readHost = flagParser('--host', language, messages.useAddress, (text) => text.trim() || undefined);
  addExample(command, language, 'tento servir --lan')
    .option(
      '--port <N>',
      messages.portHelp(DEFAULT_PORT),
      wholeFlag('--port', language, { min: 0, max: 65_535 }),
      DEFAULT_PORT,
    )
    .option('--host <ADDRESS>', messages.hostHelp, readHost)
    .addOption(new Option('--lan', messages.lanHelp).conflicts('host'))
    .action((options: Options) => serve(openSession(command, language), options));
}
