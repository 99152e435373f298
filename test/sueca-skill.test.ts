import { describe, expect, test } from 'vitest';
import { formatRecord, formatRequest, newMatch } from '../src/games/sueca/index.ts';
import { unseenCards, viewOf } from '../src/games/sueca/rules/view.ts';
import { costOf } from '../src/training/skill/cost.ts';
import { ownDealsIn } from '../src/training/skill/own-deals.ts';
import { skillOf } from '../src/training/skill/skill.ts';
import { converse, scratchFile, tento } from './support/command.ts';
import { randomDeal } from './support/sueca.ts';

describe('ler', () => {
  const view = viewOf(randomDeal(1, 13));

  test('answers each line as it arrives, and the same line alike', async () => {
    const { send, event } = converse('sueca read --json');
    send(formatRequest(view));
    const first = await event();
    expect(Object.keys(first.chances)).toEqual(unseenCards(view));
    send(formatRequest(view));
    expect(await event()).toEqual(first);
  });

  test('refuses a line as the bot does, and goes on', () => {
    const input = `1 3 7H K.4.76.A7KJQ5 KS\n${formatRequest(view)}\n`;
    const { json, stderr, status } = tento(['sueca', 'ler', scratchFile(input), '--json']);
    expect([status, stderr]).toEqual([1, tento('sueca bot --level 1', input).stderr]);
    expect(json.map(({ chances }) => chances === null)).toEqual([true, false]);
  });

  test('draws a table, in which only a certainty is all or nothing', () => {
    const { stdout } = tento('sueca ler --lang en', '1 3 7H K.4.76.A7KJQ5 AS\n');
    expect(stdout).toMatch(/^7[H♥] +· +· +100%$/m);
    expect(stdout).toMatch(/^A[H♥]( +\d\d?%){3}$/m);
  });
});

describe('nivel', () => {
  const matchOf = (deal) => ({ ...newMatch(), deals: [deal] });
  const fileOf = (deal) => scratchFile(formatRecord(matchOf(deal)));

  test('sums up a seat over several files, and says what it left out', () => {
    const deals = [randomDeal(3), randomDeal(4)];
    const files = [...deals, deals[0], randomDeal(5, 12)].map(fileOf);
    const { json, stderr, status } = tento([
      'sueca',
      'skill',
      ...files,
      '--seat',
      '2',
      '--json',
      '--lang',
      'en',
    ]);
    expect(json).toEqual([
      skillOf(deals.flatMap((deal) => ownDealsIn(matchOf(deal), 2)).map((own) => costOf(own))),
    ]);
    expect([status, stderr]).toEqual([0, expect.stringContaining('Left out: 2 deals')]);
  });

  test('says it in words', () => {
    const { stdout } = tento(['sueca', 'nivel', fileOf(randomDeal(3))]);
    expect(stdout).toMatch(
      /^\d+,\d pontos perdidos por mão, em 1 mão\.\n[^]*Os hábitos que mais custam\n {2}\S/,
    );
  });

  test('gives no figure if a file is damaged, or no deal is finished', () => {
    const damaged = tento(['sueca', 'nivel', fileOf(randomDeal(3)), scratchFile('{"format":')]);
    const unfinished = tento(['sueca', 'nivel', fileOf(randomDeal(3, 39)), '--lang', 'en']);
    expect([damaged.status, damaged.stdout, unfinished.status, unfinished.stdout]).toEqual([1, '', 1, '']);
    expect(damaged.stderr).toContain('input.txt');
    expect(unfinished.stderr).toContain('No deal here was played to its last card');
  });

  test('refuses a seat that does not exist', () => {
    const { status, stderr } = tento(['sueca', 'nivel', fileOf(randomDeal(3)), '--seat', '4']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('--seat')]);
  });
});
