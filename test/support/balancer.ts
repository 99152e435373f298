import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { pipeline } from 'node:stream';

export interface Balancer {
  readonly url: string;
  /** The ports that new connections go to, in turn. */
  ports: readonly number[];
  /** Cuts every connection. */
  cut(): void;
  /** Loses the connections there are, with no word to either end. */
  mute(): void;
  close(): void;
}

/** A proxy that knows nothing of rooms, as one in front of several processes would. */
export async function startBalancer(ports: readonly number[]): Promise<Balancer> {
  const sockets = new Map<Socket, Socket>();
  let turn = 0;
  const server = createServer({ noDelay: true }, (socket) => {
    const port = balancer.ports[turn++ % balancer.ports.length];
    if (port === undefined) return void socket.destroy();
    const upstream = connect({ port, host: '127.0.0.1', noDelay: true });
    sockets.set(socket, upstream);
    pipeline(
      socket,
      upstream,
      socket,
      () => sockets.delete(socket) && socket.destroy() && upstream.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const balancer: Balancer = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    ports,
    cut: () => sockets.forEach((_, socket) => socket.destroy()),
    mute: () => sockets.forEach((upstream, socket) => [socket, upstream].map((end) => end.unpipe().pause())),
    close: () => (server.close(), balancer.cut()),
  };
  return balancer;
}
