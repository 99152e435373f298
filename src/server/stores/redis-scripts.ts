// Each script runs atomically on a room's two keys: a hash of its tenure, and a list of its entries.
// Its first argument is for how many milliseconds to keep them.

const PREFIX = 'tento:1:';

/** Holds the version of the keys' layout. */
export const LAYOUT = 'tento:layout';
/** Scripts for `upgradesFrom`. The first layout needs no making, so its keys may be there without a version. */
export const LAYOUTS = [''];

/** Only one of the processes that start together runs the step. */
export function upgrade(step: string, to: number): string {
  return `if tonumber(redis.call('GET', KEYS[1]) or 0) < ${to} then ${step} redis.call('SET', KEYS[1], ${to}) end`;
}

function touch(room = 'KEYS[1]', log = 'KEYS[2]'): string {
  return `redis.call('PEXPIRE', ${room}, ARGV[1]) redis.call('PEXPIRE', ${log}, ARGV[1])`;
}

export function keysOf(code: string): [string, string] {
  return [`${PREFIX}room:${code}`, `${PREFIX}log:${code}`];
}

export function leaseOf(processId: string): string {
  return `${PREFIX}lease:${processId}`;
}

export function noteOf(id: string): string {
  return `${PREFIX}note:${id}`;
}

export function channelOf(processId: string): string {
  return `p:${processId}`;
}

export const CREATE = `
  if redis.call('EXISTS', KEYS[2]) == 1 then return 0 end
  redis.call('RPUSH', KEYS[2], ARGV[2])
  redis.call('HSET', KEYS[1], 'epoch', 0)
  ${touch()}
  return 1`;

// Each process subscribes to a channel of its own. A killed one loses it at once, so nobody need wait for its
// lease. Deleting the lease makes an owner that was only cut off give up its rooms.
export const CLAIM = `
  if redis.call('EXISTS', KEYS[2]) == 0 then return {'missing'} end
  local owner = redis.call('HGET', KEYS[1], 'owner')
  if owner and owner ~= ARGV[2] then
    local lease = '${leaseOf('')}' .. owner
    if redis.call('PUBSUB', 'NUMSUB', '${channelOf('')}' .. owner)[2] == 0 then redis.call('DEL', lease) end
    if redis.call('EXISTS', lease) == 1 then return {'taken', owner} end
  end
  local epoch = redis.call('HINCRBY', KEYS[1], 'epoch', 1)
  redis.call('HSET', KEYS[1], 'owner', ARGV[2])
  ${touch()}
  return {'ours', epoch, redis.call('LRANGE', KEYS[2], 0, -1)}`;

// For many rooms at once: two keys for each, and then its epoch, place and entry. Renewing a room's time at
// every entry would treble what Redis writes to its disk.
export const APPEND = `
  local function append(room, log, epoch, place, entry)
    if redis.call('HGET', room, 'epoch') ~= epoch then return 0 end
    if redis.call('LLEN', log) ~= place then return redis.call('LINDEX', log, place) == entry and 1 or 0 end
    redis.call('RPUSH', log, entry)
    if place % 16 == 0 then ${touch('room', 'log')} end
    return 1
  end
  local answers = {}
  for n = 1, #KEYS / 2 do
    answers[n] = append(KEYS[2 * n - 1], KEYS[2 * n], ARGV[3 * n - 1], tonumber(ARGV[3 * n]), ARGV[3 * n + 1])
  end
  return answers`;

export const RELEASE = `
  if redis.call('HGET', KEYS[1], 'epoch') == ARGV[2] then redis.call('HDEL', KEYS[1], 'owner') end`;

/** GETDEL, which Redis has only from 6.2. */
export const TAKE = `local note = redis.call('GET', KEYS[1]) redis.call('DEL', KEYS[1]) return note`;
