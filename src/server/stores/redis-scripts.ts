// Each script runs atomically on a room's two keys: a hash of its tenure, and a list of its entries.
// Its first argument is for how many milliseconds to keep them.

/** With the version of this layout of keys. */
const PREFIX = 'tento:1:';
/** How long an owner may take to open a room that it has claimed. */
const OPENING_SECONDS = 5;

function touch(room = 'KEYS[1]', log = 'KEYS[2]'): string {
  return `redis.call('PEXPIRE', ${room}, ARGV[1]) redis.call('PEXPIRE', ${log}, ARGV[1])`;
}

export function keysOf(code: string): [string, string] {
  return [`${PREFIX}room:${code}`, `${PREFIX}log:${code}`];
}

export function leaseOf(processId: string): string {
  return `${PREFIX}lease:${processId}`;
}

export const CREATE = `
  if redis.call('EXISTS', KEYS[2]) == 1 then return 0 end
  redis.call('RPUSH', KEYS[2], ARGV[2])
  redis.call('HSET', KEYS[1], 'epoch', 0)
  ${touch()}
  return 1`;

// Colyseus subscribes to a channel for each process and each room. A killed process loses them at once, so
// nobody need wait for its lease. Deleting the lease makes an owner that was only cut off give up its rooms.
export const CLAIM = `
  if redis.call('EXISTS', KEYS[2]) == 0 then return {'missing'} end
  local function isHeard(channel) return redis.call('PUBSUB', 'NUMSUB', channel)[2] > 0 end
  local now = tonumber(redis.call('TIME')[1])
  local owner, roomId, since = unpack(redis.call('HMGET', KEYS[1], 'owner', 'roomId', 'since'))
  if owner and owner ~= ARGV[2] then
    local lease = '${leaseOf('')}' .. owner
    if not isHeard('p:' .. owner) then
      redis.call('DEL', lease)
    elseif redis.call('EXISTS', lease) == 1 and (isHeard('$' .. roomId) or now - since < ${OPENING_SECONDS}) then
      return {'taken', roomId}
    end
  end
  local epoch = redis.call('HINCRBY', KEYS[1], 'epoch', 1)
  redis.call('HSET', KEYS[1], 'owner', ARGV[2], 'roomId', ARGV[3], 'since', now)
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
  if redis.call('HGET', KEYS[1], 'epoch') == ARGV[2] then redis.call('HDEL', KEYS[1], 'owner', 'roomId') end`;
