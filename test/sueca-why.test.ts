import { describe, expect, test } from 'vitest';
import { CONVENTIONS } from '../src/games/sueca/bots/conventions.ts';
import { askedRecord } from './support/asked-deal.ts';
import { scratchFile, tento } from './support/command.ts';

const why = (record, ...args) => tento(['sueca', 'why', scratchFile(record), '--lang', 'en', ...args]);

describe('porque', () => {
  test('answers for every bot’s card of the deal, in order of play', () => {
    const { json, status } = why(askedRecord(), '--json');
    expect([status, json.length]).toEqual([0, 30]);
    expect(json.slice(0, 3).map(({ seat, card }) => `${seat} ${card}`)).toEqual(['2 4S', '3 2H', '1 7S']);
    expect(json[2]).toMatchObject({
      deal: 1,
      index: 3,
      kept: ['load'],
      text: expect.stringContaining('loads'),
    });
    expect(json.at(-1).stance).toBe('only');
  });

  test('shows the trick and the hand of a card that is named', () => {
    const { stdout } = why(askedRecord(), '7s');
    expect(stdout).toContain(
      'Trick 1 · Bento 7♠\n  On the table: Amélia 4♠, Tonico 2♥, Ana 2♠\n  Hand: 7♠ K♠',
    );
    expect(stdout).not.toContain('Trick 2');
  });

  test.each([
    { level: 3, engine: 3 },
    { level: 4, engine: 2 },
  ])('names no convention for level $level of engine $engine', (bot) => {
    const [{ kept, text }] = why(askedRecord(bot), '7S', '--json').json;
    expect([kept, text.includes('convention')]).toEqual([[], false]);
  });

  test.each([
    [40, ['8S'], 2, '8S'],
    [40, ['--deal', '2'], 2, 'The record has 1 deal.'],
    [4, [], 1, 'No deal of this record was played to its end'],
    [4, ['AD', '--deal', '1'], 1, 'AD has not been played'],
  ])('after %i cards, refuses %j', (cards, args, code, cause) => {
    const { status, stdout, stderr } = why(askedRecord(undefined, cards), ...args);
    expect([status, stdout, stderr]).toEqual([code, '', expect.stringContaining(cause)]);
  });
});

test('convencoes states each convention', () => {
  const { json } = tento('sueca conventions --json');
  expect(json.map(({ convention }) => convention)).toEqual(CONVENTIONS);
  expect(tento('sueca convencoes --lang pt-PT').stdout).toContain('\nNão corta o parceiro\n');
});
