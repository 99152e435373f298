// Puts the rooms together on a server that is listening.
import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { secureRandom } from '../core/random.ts';
import { BotPool } from './bots/pool.ts';
import type { Routes } from './http/app-server.ts';
import { quota } from './http/quota.ts';
import { roomRoutes, type RouteOptions } from './http/routes.ts';
import { LIMITS } from './limits.ts';
import type { Log } from './log.ts';
import type { House } from './room/module.ts';
import type { Store } from './stores/store.ts';
import { Directory } from './transport/directory.ts';
import { acceptSockets } from './transport/sockets.ts';

const SHUTDOWN_MS = 3000;

export interface RoomsOptions extends RouteOptions, Pick<House, 'pace' | 'grace'> {
  readonly store: Store;
  readonly log: Log;
  /** Where other processes reach this one. */
  readonly address: string;
}

export interface Rooms {
  readonly routes: Routes;
  /** Sends the clients away to join again, and hands the rooms back. */
  stop(): Promise<void>;
}

export async function startRooms(server: Server, options: RoomsOptions): Promise<Rooms> {
  const { store, log, pace, grace, address } = options;
  const bots = new BotPool(log);
  const house: House = {
    pace,
    grace,
    random: secureRandom(),
    now: Date.now,
    mayGuess: quota(LIMITS.guesses),
    think: bots.think.bind(bots),
  };
  const directory = new Directory(store, house, log);
  await store.peers?.takeLease(address, () => {
    log.warn('lease lapsed');
    directory.shutAll();
  });
  const closeSockets = acceptSockets(server, directory, store, options);
  return {
    routes: roomRoutes(directory, store, options),
    async stop() {
      directory.stop();
      await Promise.race([closeSockets(), sleep(SHUTDOWN_MS)]);
      await Promise.all([store.close(), bots.close()]);
    },
  };
}
