// What the room gives its modules, tried with one that does whatever its actions say.
import { expect, test, vi } from 'vitest';
import { times } from '../../src/core/lists.ts';
import { openingEntry, replayLog } from '../../src/server/modules/log.ts';
import { CODE, memoryRoom } from '../support/memory-room.ts';

vi.mock('../../src/server/modules/registry.ts', async () => {
  const { ok } = await import('../../src/core/result.ts');
  const v = await import('valibot');
  const notes = {
    settings: v.object({ notes: v.array(v.unknown()) }),
    roles: v.string(),
    actions: v.looseObject({ type: v.string() }),
    entries: v.looseObject({ type: v.literal('note') }),
    maxWatchers: 100,
    isBoardPrivate: true,
    maxEntries: () => 100,
    open: (settings) => settings.notes,
    decide(_state, holder, { type, entries, keys }) {
      if (type === 'join') return ok([{ type: 'joined', holder, name: 'Ana', role: 'member' }]);
      return ok({ entries, reply: async (read) => ({ type: 'files', files: await read(keys ?? []) }) });
    },
    apply: (state, { text }) => (text === 'erase' ? ['erased'] : [...state, text]),
    async effects(_before, { effects, count }, _after, read) {
      return count ? { files: { count: { value: ((await read(['count']))[0]?.value ?? 0) + 1 } } } : effects;
    },
    receive: (_state, { from, body }) => (body.text ? [{ type: 'note', text: `${from}: ${body.text}` }] : []),
    condense: (state, length) =>
      length > 2 && state.at(-1) === 'erased' ? { settings: { notes: state }, entries: [] } : undefined,
    board: (state) => ({ type: 'board', notes: state }),
    view: (_state, role, { watchers }) => ({ type: 'view', role, watchers }),
  };
  return { MODULES: [notes] };
});

const OTHER = '1111111111111111';
const open = (...entries) =>
  memoryRoom([openingEntry({ notes: [] }), ...entries.map((entry) => JSON.stringify(entry))]);
const write = (...entries) => ({
  type: 'write',
  entries: entries.map((entry) => ({ type: 'note', ...entry })),
});
const typesTo = (guest) => guest.updates.splice(0).map(({ type }) => type);

test('a room that is open takes every letter, in order, and drops one that makes no sense', async () => {
  const { connect, roomAt } = open();
  const guest = await connect('ana');
  await guest.act(write({ effects: { rooms: [{ code: OTHER, settings: { notes: [] }, entries: [] }] } }));
  for (const text of ['one', undefined, 'two', 'three'])
    await guest.act(write({ effects: { letters: [{ to: OTHER, body: { text } }] } }));
  expect(replayLog(roomAt(OTHER).lines).content).toEqual([`${CODE}: one`, `${CODE}: two`, `${CODE}: three`]);
});

test('an entry reads what the one before it wrote, and the reply follows the board', async () => {
  const { connect } = open();
  const [ana, watcher] = [await connect('ana'), await connect('rui')];
  await ana.act({ type: 'join' });
  for (const guest of [ana, watcher]) typesTo(guest);
  await ana.act({ ...write({ text: 'a', count: true }, { text: 'b', count: true }), keys: ['count'] });
  expect(ana.updates).toEqual([
    { type: 'board', notes: ['a', 'b'] },
    { type: 'files', files: [{ value: 2 }] },
  ]);
  expect(watcher.updates).toEqual([]);
});

test('condensing keeps the members and nothing erased, even if a kill came before it', async () => {
  const joined = { type: 'joined', holder: 'h', name: 'Ana', role: 'member' };
  const { lines, pass } = open(joined, { type: 'note', text: 'secret' }, { type: 'note', text: 'erase' });
  await pass();
  expect(lines).toEqual([openingEntry({ notes: ['erased'] }), JSON.stringify(joined)]);
});

test('a crowd hears of arrivals now and then, and each newcomer gets a view at once', async () => {
  const { connect, pass } = open();
  const guests = [];
  for (const token of times(90, String)) guests.push(await connect(token));
  expect(guests.map((guest) => guest.updates[0].watchers)).toEqual(times(90, (place) => place + 1));
  expect(guests[50].updates).toHaveLength(1);
  await pass(1000);
  expect(new Set(guests.map(({ view }) => view.watchers))).toEqual(new Set([90]));
});
