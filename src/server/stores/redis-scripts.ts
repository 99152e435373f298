// Each script runs atomically. A room is two keys: a list of its lines, and a hash of its tenure, files and letters.
// A script's first argument is for how many milliseconds to keep them.
import { DAY_MS, FOR_EVER, LETTERS_A_FETCH } from './store.ts';

const PREFIX = 'tento:1:';

/** Holds the version of the keys' layout. */
export const LAYOUT = 'tento:layout';
/** Scripts for `upgradesFrom`. The first layout may be there without a version, and the second only adds fields. */
export const LAYOUTS = ['', ''];

/** Only one of the processes that start together runs the step. */
export function upgrade(step: string, to: number): string {
  return `if tonumber(redis.call('GET', KEYS[1]) or 0) < ${to} then ${step} redis.call('SET', KEYS[1], ${to}) end`;
}

export function keysOf(code: string): [string, string] {
  return [`${PREFIX}room:${code}`, `${PREFIX}log:${code}`];
}

export function fileOf(key: string): string {
  return `file:${key}`;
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

const SHARED = `
  local function keysOf(code) return '${keysOf('')[0]}' .. code, '${keysOf('')[1]}' .. code end
  local function count(room, field) return tonumber(redis.call('HGET', room, field) or 0) end
  local function touch(room, log)
    local days = count(room, 'days')
    local time = days > 0 and string.format('%.0f', days * ${DAY_MS}) or ARGV[1]
    for _, key in ipairs({room, log}) do
      if days == ${FOR_EVER} then redis.call('PERSIST', key) else redis.call('PEXPIRE', key, time) end
    end
  end
  local function create(new)
    local room, log = keysOf(new.code)
    if redis.call('EXISTS', log) == 1 then return 0 end
    for _, line in ipairs(new.lines) do redis.call('RPUSH', log, line) end
    redis.call('HSET', room, 'epoch', 0, 'client', new.client)
    touch(room, log)
    return 1
  end`;

export const CREATE = `${SHARED} return create(cjson.decode(ARGV[2]))`;

// Each process subscribes to a channel of its own. A killed one loses it at once, so nobody need wait for its
// lease. Deleting the lease makes an owner that was only cut off give up its rooms.
export const CLAIM = `${SHARED}
  local room, log = KEYS[1], KEYS[2]
  if redis.call('EXISTS', log) == 0 then return {'missing'} end
  local owner, client = redis.call('HGET', room, 'owner'), math.max(1, count(room, 'client'))
  if owner and owner ~= ARGV[2] then
    local lease = '${leaseOf('')}' .. owner
    if redis.call('PUBSUB', 'NUMSUB', '${channelOf('')}' .. owner)[2] == 0 then redis.call('DEL', lease) end
    if redis.call('EXISTS', lease) == 1 then return {'taken', client, owner} end
  end
  local epoch = redis.call('HINCRBY', room, 'epoch', 1)
  redis.call('HSET', room, 'owner', ARGV[2])
  touch(room, log)
  local lines, letters = redis.call('LRANGE', log, 0, -1), count(room, 'posted') - count(room, 'taken')
  return {'ours', client, epoch, lines, count(room, 'dropped') + #lines, letters}`;

// For many rooms at once: after the process's id, each one's epoch, place and write. Renewing a room's time at
// every entry would treble what Redis writes to its disk. Redis does not undo a script that fails, so a notice
// to another process, which an ACL may forbid, is allowed to.
export const APPEND = `${SHARED}
  local function notify(what, code)
    local owner = redis.call('HGET', (keysOf(code)), 'owner')
    if owner and owner ~= ARGV[2] then redis.pcall('PUBLISH', '${channelOf('')}' .. owner, what .. ' ' .. code) end
  end
  local function post(letter)
    local room, log = keysOf(letter.to)
    if redis.call('EXISTS', log) == 0 then return end
    redis.call('HSET', room, 'letter:' .. redis.call('HINCRBY', room, 'posted', 1), letter.text)
    notify('letter', letter.to)
  end
  local function append(room, log, epoch, place, write)
    local held, lines = redis.call('HMGET', room, 'epoch', 'dropped'), write.lines
    if held[1] ~= epoch then return 0 end
    local length = tonumber(held[2] or 0) + redis.call('LLEN', log)
    if length ~= place then
      return length == place + #lines and redis.call('LINDEX', log, -1) == lines[#lines] and 1 or 0
    end
    if write.replaces then redis.call('HSET', room, 'dropped', place) redis.call('DEL', log) end
    for _, line in ipairs(lines) do redis.call('RPUSH', log, line) end
    for _, file in ipairs(write.files or {}) do
      local field = '${fileOf('')}' .. file[1]
      if file[2] then redis.call('HSET', room, field, file[2]) else redis.call('HDEL', room, field) end
    end
    for _, new in ipairs(write.rooms or {}) do create(new) end
    for _, letter in ipairs(write.letters or {}) do post(letter) end
    if write.taken and redis.call('HDEL', room, 'letter:' .. write.taken) == 1 then
      redis.call('HSET', room, 'taken', write.taken)
    end
    if write.keptDays then redis.call('HSET', room, 'days', write.keptDays) end
    if write.replaces or write.keptDays or place % 16 + #lines >= 16 then touch(room, log) end
    for _, code in ipairs(write.drops or {}) do notify('dropped', code) redis.call('DEL', keysOf(code)) end
    return 1
  end
  local answers = {}
  for n = 1, #KEYS / 2 do
    answers[n] = append(KEYS[2 * n - 1], KEYS[2 * n], ARGV[3 * n], tonumber(ARGV[3 * n + 1]), cjson.decode(ARGV[3 * n + 2]))
  end
  return answers`;

export const LETTERS = `${SHARED}
  local letters, taken = {}, count(KEYS[1], 'taken')
  for id = taken + 1, math.min(count(KEYS[1], 'posted'), taken + ${LETTERS_A_FETCH}) do
    letters[#letters + 1] = {id, redis.call('HGET', KEYS[1], 'letter:' .. id)}
  end
  return letters`;

export const RELEASE = `
  if redis.call('HGET', KEYS[1], 'epoch') == ARGV[2] then redis.call('HDEL', KEYS[1], 'owner') end`;

/** GETDEL, which Redis has only from 6.2. */
export const TAKE = `local note = redis.call('GET', KEYS[1]) redis.call('DEL', KEYS[1]) return note`;
