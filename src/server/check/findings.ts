// What `servir --check` can find.

/** In the order in which they are made. Each needs the one before it. */
export const CHECKS = ['name', 'connection', 'app', 'rooms', 'store', 'origin', 'sockets', 'proxy'] as const;
export type Check = (typeof CHECKS)[number];

/** With a warning, people can still play. */
export const PROBLEMS = {
  'unknown-name': 'fault',
  'private-address': 'warning',
  refused: 'fault',
  silent: 'fault',
  'no-certificate': 'fault',
  'bad-certificate': 'fault',
  'broken-connection': 'fault',
  'plain-http': 'warning',
  redirected: 'fault',
  'nothing-behind': 'fault',
  'not-tento': 'fault',
  'no-rooms': 'fault',
  'other-address': 'fault',
  'failing-store': 'fault',
  'foreign-origin': 'fault',
  'other-version': 'fault',
  'blocked-requests': 'fault',
  'blocked-sockets': 'fault',
  'earlier-release': 'warning',
  'untrusted-proxy': 'warning',
  'silent-proxy': 'warning',
} as const;
export type Problem = keyof typeof PROBLEMS;

export interface Trouble {
  readonly problem: Problem;
  /** The address, status or system error that shows it. */
  readonly detail?: string;
}

export interface Finding extends Partial<Trouble> {
  readonly check: Check;
  readonly status: 'ok' | (typeof PROBLEMS)[Problem];
}
