import type { NetworkInterfaceInfo } from 'node:os';

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** This machine's addresses that a phone might reach, the likeliest first: home routers hand out 192.168. */
export function lanAddresses(interfaces: NodeJS.Dict<readonly NetworkInterfaceInfo[]>): string[] {
  const doubt = (name: string, address: string): number =>
    2 * Number(/^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|u?tun)/.test(name)) +
    Number(!address.startsWith('192.168.'));
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries.map((entry) => ({ ...entry, doubt: doubt(name, entry.address) })),
    )
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .toSorted((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}
