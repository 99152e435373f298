// Puts the rooms together on a server that is listening.
import type { Server } from 'node:http';
import { availableParallelism } from 'node:os';
import { matchMaker } from '@colyseus/core';
import { Tinypool } from 'tinypool';
import { secureRandom } from '../../core/random.ts';
import type { Routes } from '../http/app-server.ts';
import { within } from '../deadline.ts';
import type { Log } from '../log.ts';
import { RedisStore } from '../stores/redis.ts';
import type { Store } from '../stores/store.ts';
import type { House } from '../room/context.ts';
import { Directory } from './directory.ts';
import { startMatchMaker } from './match-maker.ts';
import type { Frontage } from '../http/origins.ts';
import { roomRoutes } from '../http/routes.ts';
import { acceptSockets } from './sockets.ts';

const SHUTDOWN_MS = 3000;

export interface RoomsOptions extends Frontage, Pick<House, 'pace' | 'grace'> {
  readonly store: Store;
  readonly log: Log;
  /** Where other processes reach this one. */
  readonly address: string;
  /** Where the phones of this network reach it, if they may. */
  readonly lanUrl: string | undefined;
}

export interface Rooms {
  readonly routes: Routes;
  /** Sends the clients away to join again, and hands the rooms back. */
  stop(): Promise<void>;
}

function botPool(): Tinypool {
  return new Tinypool({
    // The build puts the worker beside the command's other chunks.
    filename: new URL('room-bot.js', import.meta.url).href,
    name: 'think',
    minThreads: 0,
    maxThreads: Math.max(1, availableParallelism() - 1),
    idleTimeout: 60_000,
  });
}

export async function startRooms(server: Server, options: RoomsOptions): Promise<Rooms> {
  const { store, log, pace, grace, address, lanUrl = null } = options;
  const bots = botPool();
  const house: House = {
    pace,
    grace,
    random: secureRandom(),
    chooseCard: (view, level) => bots.run({ view, level }),
  };
  await startMatchMaker(store, log);
  const directory = new Directory(store, house, log);
  if (store instanceof RedisStore) {
    const onLapse = (): void => {
      log.warn('lease lapsed');
      directory.shutAll();
    };
    await store.takeLease({ processId: matchMaker.processId, address, onLapse });
  }
  acceptSockets(server, store, options);
  return {
    routes: roomRoutes(directory, store, options, lanUrl),
    async stop() {
      await within(
        SHUTDOWN_MS,
        matchMaker.gracefullyShutdown().catch(() => {}),
      );
      await Promise.all([store.close(), bots.destroy()]);
    },
  };
}
