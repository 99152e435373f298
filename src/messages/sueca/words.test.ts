import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../core/language.ts';
import { guidanceFor } from '../../games/sueca/coach/guide.ts';
import { meritOf } from '../../games/sueca/coach/reasons.ts';
import { parseRequest } from '../../games/sueca/formats/protocol.ts';
import { parseRecord } from '../../games/sueca/formats/record.ts';
import { PRESETS } from '../../games/sueca/rules/rules.ts';
import { describeGuidance } from './guide.ts';
import { seatNames } from './names.ts';
import { describeProblem } from './problems.ts';
import { describeLastDeal } from './score.ts';

const viewAt = (line) => parseRequest(line).value;

describe('reasons', () => {
  test('a jack is a top card while its own hand holds all above it', () => {
    expect(meritOf(viewAt('0 3 2H A7KJ.A7.Q6.Q6 -'), 'JS').code).toBe('top-card');
  });

  test('going over the partner protects the trick only from a card that is still out', () => {
    expect(meritOf(viewAt('2 3 2H A7.A7K.Q6.Q65 KS,2S'), '7S').code).toBe('takes-over');
    expect(meritOf(viewAt('2 3 2H A3.A7K.Q6.Q65 KS,2S'), 'AS').code).toBe('protects-trick');
  });
});

describe('the guide', () => {
  // Seat 2 plays in the second trick, which its partner leads after winning the first. Hearts are trumps.
  const guide = (hand, trick, language = 'en') =>
    describeGuidance(guidanceFor(viewAt(`2 3 2H ${hand} AC,2C,3C,4C,${trick}`)), language);

  test.each([
    ['..A7K654.K65', 'AS,2S', 'You have no spades and no trump.'],
    ['..A7K654.K65', '3H,AH', 'Trumps were led and you have none, so play anything.'],
    [
      '.4.A7K65.K65',
      '2S,AS',
      'You have no spades, so play anything. A trump (hearts) beats every other suit.',
    ],
    ['A3..A7K6.K65', '2S,KS', 'You must follow suit: spades. The order is A, 7, K, J, Q, 6, 5, 4, 3, 2.'],
  ])('with %s after %s', (hand, trick, said) => {
    expect(guide(hand, trick)).toBe(said);
  });

  test('discards in each country’s word', () => {
    expect(
      ['pt-PT', 'pt-BR'].map((language) => guide('..A7K654.K65', '3H,AH', language).split('.')[0]),
    ).toEqual(['Puxaram trunfo e não tem nenhum: balde-se', 'Puxaram trunfo e não tem nenhum: descarte']);
  });
});

describe('seats', () => {
  const bot = (name) => ({ name, bot: { level: 1, engine: 1 } });
  const namesIn = (language, players) => seatNames({ rules: PRESETS.portugal, players, deals: [] }, language);

  test('names that nobody chose follow the language, and the bots have their own', () => {
    const players = [{ name: 'Você' }, bot('Robô 1'), bot('Parceiro'), bot('Bot 3')];
    expect(namesIn('en', players)).toEqual(['You', 'Bento', 'Amélia', 'Tonico']);
    expect(namesIn('pt-PT', undefined)).toEqual(['Eu', 'Bento', 'Amélia', 'Tonico']);
  });

  test('chosen names stay', () => {
    const players = [bot('Deep Trump'), { name: 'Ana' }, { name: 'Bot 1' }, { name: '' }];
    expect(namesIn('en', players)).toEqual(['Deep Trump', 'Ana', 'Bot 1', 'Seat 3']);
  });

  test('an onlooker is told the winners by name', () => {
    const match = { rules: PRESETS.portugal, deals: [{ dealer: 0, result: { points: 45 } }] };
    expect(describeLastDeal(match, 0, 'en', ['Ana and Rui', 'Zé and Bia'])).toBe(
      'Zé and Bia win by 75 to 45: 1 game.',
    );
  });
});

describe('a record’s wrong field', () => {
  const text = readFileSync('test/fixtures/sueca-record-v1.json', 'utf8');
  function problemAfter(damage) {
    const record = JSON.parse(text);
    damage(record);
    return parseRecord(JSON.stringify(record)).problem;
  }

  test.each([
    [
      (record) => (record.rules.target = 21),
      'the number of games to win should be a whole number from 1 to 20.',
    ],
    [(record) => (record.deals[1].dealer = 4), 'deal 2: the dealer should be a seat from 0 to 3.'],
    [(record) => delete record.deals[1].trump, 'deal 2: it does not give the trump.'],
    [(record) => record.players.pop(), 'it does not give the four players.'],
  ])('is named in plain words (%#)', (damage, said) => {
    expect(describeProblem(problemAfter(damage), 'en')).toBe(said);
  });

  test('never shows as a path or a type, whichever it is', () => {
    const pathsIn = (value, path = []) =>
      typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
        : [];
    const problems = pathsIn(JSON.parse(text))
      .filter((path) => path.at(-2) !== 'play' || path.at(-1) === '0')
      .map((path) =>
        problemAfter(
          (record) => (path.slice(0, -1).reduce((inner, key) => inner[key], record)[path.at(-1)] = null),
        ),
      )
      .filter((problem) => problem?.field !== undefined);
    expect(problems.length).toBeGreaterThan(25);
    const said = LANGUAGES.flatMap((language) =>
      problems.map((problem) => describeProblem(problem, language)),
    );
    expect(said.filter((sentence) => /\w\.\w|[|"]|Object|Array| \.$/.test(sentence))).toEqual([]);
  });
});
