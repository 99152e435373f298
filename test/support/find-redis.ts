import { needProgram, PROGRAMS } from './system-programs.ts';

export function findRedis(): string {
  return needProgram(PROGRAMS.redis);
}

/** Vitest's global set-up: once, so that test files do not install it side by side. */
export function setup(): void {
  process.env.REDIS_SERVER = findRedis();
}
