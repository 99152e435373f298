import { describe, expect, test } from 'vitest';
import { converse, scratchFile, tento } from './support/command.ts';

const SAMPLES = [
  ['sueca pontos', 'A 7\nK J\n'],
  ['vinte-e-um contar', '2 5 K\n10c a\n'],
  ['fichas', '1 000\n99 €\n'],
  ['taxa', 'João Sá 1000 €\nRui 150 7\n'],
];

const SAVED_AS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no last newline': (text) => text.trimEnd(),
  'UTF-8 with BOM': (text) => `\ufeff${text}`,
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text.replaceAll('€', '\u0080'), 'latin1'),
  tabs: (text) => text.replaceAll(' ', '\t'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'decomposed accents': (text) => text.normalize('NFD'),
};

describe.each(SAMPLES)('%s', (command, sample) => {
  const args = [...command.split(' '), '--json'];
  const clean = tento(args, sample).stdout;

  test.each(Object.entries(SAVED_AS))('reads %s', (_, save) => {
    expect(tento(args, save(sample))).toMatchObject({ status: 0, stderr: '', stdout: clean });
  });

  test('reads a FILE, skipping blank lines', () => {
    const file = scratchFile(`\n${sample.replaceAll('\n', '\n \n')}`);
    expect(tento([...args, file])).toMatchObject({ status: 0, stderr: '', stdout: clean });
  });

  test.each([
    ['a bad line', '?\u001b[0m', /^linha 2/],
    ['a line over 1 MiB', 'x'.repeat(2 ** 20 + 1), /^linha 2.*1 MiB/],
  ])('goes on after %s', (_, bad, message) => {
    const { status, stdout, stderr } = tento(command, sample.replace('\n', `\n${bad}\n`));
    expect({ status, stdout }).toEqual({ status: 1, stdout: tento(command, sample).stdout });
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain('\u001b');
  });
});

describe('sueca pontos', () => {
  test('prints one object at the end', () => {
    expect(tento('sueca pontos --json', 'A7a\n\n')).toMatchObject({
      status: 1,
      json: [
        {
          points: 21,
          cards: 2,
          stopped: 'empty-line',
          problems: [{ code: 'lowercase', line: 1, column: 3 }],
        },
      ],
    });
  });

  test.each([
    ['AAAA7KQ', 'A outra dupla tem 60 pontos.\nÉ empate'],
    ['AAAA7KJ', 'A sua dupla ganha 1 jogo.'],
    ['A', 'A outra dupla ganha 2 jogos.'],
    ['AAAA7777KKKKJJJJQQQQ', 'bandeira'],
    ['', 'Total: 0 pontos em 0 cartas.'],
    ['AAAAA', 'Total: 55 pontos em 5 cartas.\nEste monte é impossível com um só baralho.\n'],
  ])('says what %j is worth', (pile, verdict) => {
    expect(tento('sueca pontos', pile).stdout).toContain(verdict);
  });

  test.each(['pt-BR', 'pt-PT', 'en'])('has a message of its own for each problem in %s', (language) => {
    const { stderr } = tento(`sueca pontos --lang ${language}`, `a X 8 ? R AS ${'A'.repeat(40)}`);
    const shapes = stderr
      .trim()
      .split('\n')
      .map((line) => line.replace(/^.*?: /, '').replace(/".*"/, ''));
    expect(new Set(shapes).size).toBe(9);
  });

  test('says when text after the empty line was not counted', () => {
    expect(tento('sueca pontos', 'A\n\nK').stderr).toContain('não foi contado');
    expect(tento('sueca pontos', 'A\n\n\n').stderr).toBe('');
  });

  test('ends at the empty line while its input is still open', async () => {
    const { send, event, ended } = converse('sueca pontos --json');
    send('A\n');
    expect(await event()).toMatchObject({ points: 11 });
    expect((await ended).status).toBe(0);
  });
});

test('contar keeps a running count', () => {
  expect(tento('vinte-e-um contar --json', '2 3 K\n2 X\n10c 7\n').json).toEqual([
    { low: 2, neutral: 0, high: 1, count: 1, running: 1 },
    { low: 0, neutral: 1, high: 1, count: -1, running: 0 },
  ]);
});

describe('fichas', () => {
  test('takes 0, refuses -2 and ends at -1', () => {
    const { json, status, stderr } = tento('fichas --json', '99\n0\n-2\n-1\n5\n');
    expect(json).toEqual([
      { amount: 99, total: 8, chips: { 50: 1, 20: 2, 5: 1, 1: 4 } },
      { amount: 0, total: 0, chips: {} },
    ]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^linha 3: -2 é negativo/)]);
  });

  test('shows columns, and says when an amount cannot be made', () => {
    const { stdout, stderr } = tento('fichas --chips 10,25 --lang en', '30\n15\n');
    expect(stdout).toMatch(/^30: 3 chips\n +chip +25 +10\n +count +0 +3\n$/);
    expect(stderr).toContain('line 2: 15 cannot be made');
  });
});

describe('taxa', () => {
  test.each(['pt-BR', 'pt-PT'])('has its exact sentence in %s', (language) => {
    expect(tento(`taxa --lang ${language}`, 'Ana 100 7\nRui 150\nfim 1.000\nFIM\nZé 1\n').stdout).toBe(
      'Ana entrou com uma quantia de 100 e deve pagar 7 para jogar.\n' +
        'Rui entrou com uma quantia de 150 e deve pagar 7,50 para jogar.\n' +
        'fim entrou com uma quantia de 1000 e deve pagar 50 para jogar.\n',
    );
  });

  test('answers each line as it arrives', async () => {
    const { send, event } = converse('taxa --json');
    send('Rui 150');
    expect(await event()).toEqual({ name: 'Rui', amount: 150, rate: 5, feeCents: 750 });
  });

  test('keeps control characters off the terminal, and whole in JSON', () => {
    const name = 'A\u001b[0m\u009b\u202ena';
    expect(tento('taxa', `${name} 1`).stdout).toMatch(/^A�\[0m��na entrou/);
    const { stdout, json } = tento('taxa --json', `${name} 1`);
    expect([json[0].name, /^[ -~]+\n$/.test(stdout)]).toEqual([name, true]);
  });
});
