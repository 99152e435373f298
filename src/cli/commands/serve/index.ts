import type { Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { serveMessages } from '../../../messages/online/serve.ts';
import { lanAddresses, urlOf } from '../../../server/http/addresses.ts';
import { startServer, type Routes } from '../../../server/http/app-server.ts';
import { openLog, type Log } from '../../../server/log.ts';
import type { Rooms } from '../../../server/service.ts';
import { EXIT, UsageError } from '../../exit-codes.ts';
import { addExample } from '../../help.ts';
import { ENDING_SIGNALS } from '../../io/exit.ts';
import { codeOf } from '../../io/file-error.ts';
import { drawQrCode } from '../../io/qr-code.ts';
import { openSession, type Session } from '../../session.ts';
import { addOptions, type Options } from './options.ts';
import { openStore } from './store.ts';

const LOOPBACK = '127.0.0.1';
const EVERYWHERE = '0.0.0.0';

function listen({ language }: Session, host: string, port: number, routes: Promise<Routes>): Promise<Server> {
  const messages = serveMessages[language];
  const folder = fileURLToPath(new URL('../web', import.meta.url));
  return startServer({ folder, host, port, routes }).catch((error: unknown) => {
    const code = codeOf(error);
    throw new UsageError(
      code === 'EADDRINUSE' ? messages.portTaken(port) : messages.cannotListen(`${host}:${port}`, code),
    );
  });
}

/** A signal may come twice, from the terminal and from npm, so a repeat is ignored. Stopping has its own deadlines. */
function stopOnSignal(server: Server, rooms: Rooms, log: Log): void {
  async function stop(signal: NodeJS.Signals): Promise<void> {
    if (!server.listening) return;
    log.info({ signal }, 'stopping');
    server.close();
    await rooms.stop();
    log.info('stopped');
    process.exit(signal === 'SIGINT' ? EXIT.interrupted : 0);
  }
  for (const signal of ENDING_SIGNALS) process.on(signal, () => void stop(signal));
}

async function serve(session: Session, options: Options): Promise<void> {
  const { printer, language } = session;
  const { lan = false, host = lan ? EVERYWHERE : LOOPBACK, publicUrl } = options;
  const messages = serveMessages[language];
  let provideRoutes: ((routes: Routes) => void) | undefined;
  const server = await listen(
    session,
    host,
    options.port,
    new Promise((resolve) => (provideRoutes = resolve)),
  );
  const address = server.address();
  const port = typeof address === 'object' && address !== null ? address.port : options.port;
  const isEverywhere = host === EVERYWHERE || host === '::';
  const url = urlOf(isEverywhere ? LOOPBACK : host, port);
  const others = isEverywhere ? lanAddresses(networkInterfaces()).map((other) => urlOf(other, port)) : [];

  const giveUp = (error: unknown): never => {
    server.close().closeAllConnections();
    throw error;
  };
  const store = await openStore(session, options).catch(giveUp);
  if (store) {
    const { startRooms } = await import('../../../server/service.ts');
    const log = openLog(options.log ?? (process.stderr.isTTY ? 'warn' : 'info'));
    const rooms = await startRooms(server, {
      store,
      log,
      publicUrl,
      trustsProxy: options.trustProxy ?? false,
      address: options.advertise ?? others[0] ?? url,
      lanUrl: others[0],
      hostKey: options.hostKey,
      lobbies: options.lobby ?? [],
      pace: options.pace,
      grace: options.grace * 1000,
    }).catch((error: unknown) => store.close().then(() => giveUp(error)));
    provideRoutes?.(rooms.routes);
    stopOnSignal(server, rooms, log);
  } else {
    provideRoutes?.(() => false);
  }

  const forPhones = lan ? others : [];
  printer.emit({ event: 'listening', url, lan: forPhones });
  printer.say(messages.open(publicUrl ?? url));
  for (const other of forPhones) printer.say(messages.onPhones(other));
  if (forPhones[0] !== undefined) printer.say(drawQrCode(forPhones[0]));
  else if (lan) printer.warn(messages.noNetwork);
  printer.say(messages.howToStop);
}

async function run(session: Session, options: Options): Promise<void> {
  const { check, backup, restore } = options;
  if (check !== undefined) return (await import('./check.ts')).check(session, check);
  if (backup !== undefined) return (await import('./backup.ts')).saveBackup(session, options, backup);
  if (restore !== undefined) return (await import('./backup.ts')).restoreBackup(session, options, restore);
  return serve(session, options);
}

export function define(command: Command, language: Language): void {
  addOptions(addExample(command, language, 'tento servir --lan'), language).action((options: Options) =>
    run(openSession(command, language), options),
  );
}
