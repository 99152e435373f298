// Lists and sheets through the commands. What the reader understands is tested beside it.
import { expect, test } from 'vitest';
import { converse, scratchFile, tento } from './support/command.ts';
import { workbook } from './support/workbook.ts';

const linesOf = (text) => text.trimEnd().split('\n');

test('a title or an empty place is a note, and a repeated pair is refused', () => {
  const list = '🃏 *TORNEIO* 🃏\n\n1- Zé e Rui\n2- Ana e Bia ✅\n3- Tó e Nuno\n4-\n';
  const { status, stderr, json } = tento('sueca torneio rodadas - --json', list);
  expect([status, linesOf(stderr), json[0]]).toEqual([
    0,
    [
      'linha 1: "🃏 *TORNEIO* 🃏" ficou de fora: parece um título.',
      'linha 6: "4-" ficou de fora: o lugar está vazio.',
    ],
    { round: 1, table: 1, a: 'Ana e Bia', b: 'Tó e Nuno' },
  ]);
  expect(tento('sueca torneio rodadas - --json', `${list}5- zé e rui`)).toMatchObject({
    status: 1,
    json,
    stderr: expect.stringContaining('linha 7: "zé e rui" já está na lista'),
  });
});

test('a warning names both spellings, or the odd score, and leaves the exit code alone', () => {
  const { status, stderr } = tento(
    'sueca torneio tabela - --lang en',
    'Zé 42 x 1 Ana\nAna 4 x 0 Ze\nAna 4 x 1 Tó',
  );
  expect([status, ...linesOf(stderr)]).toEqual([
    0,
    expect.stringMatching(/^line 2: "Ze" and "Zé"/),
    expect.stringMatching(/^line 1: 42–1/),
  ]);
});

test('each command takes its own sheet of a workbook, and names the others', () => {
  const bytes = workbook({
    Duplas: [
      ['Jogador 1', 'Jogador 2'],
      ['Zé', 'Rui'],
      ['Ana', 'Bia'],
      ['Tó', 'Nuno'],
    ],
    Taxas: [
      ['Nome', 'Quantia', 'Taxa'],
      ['Ana', 1050, 0.1],
      ['Total', 1050],
    ],
    Jogos: [['Zé e Rui', 'Ana e Bia', 4, 2]],
  });
  const file = scratchFile(bytes);
  expect(tento(['sueca', 'torneio', 'rodadas', file, '--json']).json.at(-1)).toMatchObject({ a: 'Zé e Rui' });
  expect(tento(['sueca', 'torneio', 'tabela', file, '--json']).json[0]).toMatchObject({
    pair: 'Zé e Rui',
    points: 3,
  });
  expect(tento('taxa --json', bytes)).toMatchObject({
    status: 0,
    json: [{ name: 'Ana', amount: 1050, rate: 10 }],
    stderr: expect.stringMatching(/Duplas, Jogos.*\nlinha 1: .*cabeçalho.*\nlinha 3: .*total/),
  });
});

test.each(['taxa', 'sueca torneio rodadas -'])('%s refuses a binary file as such', (command) => {
  const image = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x02\0\0\x01\x02\x08\x06\0\0\0', 'latin1');
  expect(tento(command, image)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^-: o arquivo é binário.*\n$/),
  });
});

test('one file of two encodings is read alike by a filter and by a whole-file command', () => {
  const mixed = (write) =>
    Buffer.concat([Buffer.from(write('Zé')), Buffer.from(write('Tó') + write('Sá'), 'latin1')]);
  const fees = tento(
    'taxa --json',
    mixed((name) => `${name} 1\n`),
  ).json.map(({ name }) => name);
  const pairs = tento(
    'sueca torneio rodadas - --json',
    mixed((name) => `${name}\n`),
  ).json.map(({ b }) => b);
  expect([fees, pairs]).toEqual([
    ['Zé', 'Tó', 'Sá'],
    ['Sá', 'Zé', 'Tó'],
  ]);
});

test('taxa answers a list line by line, under its header', async () => {
  const { send, event, ended } = converse('taxa --json');
  send('Quantia;Nome\n1 050;Ana');
  expect(await event()).toMatchObject({ name: 'Ana', amount: 1050, rate: 5 });
  send('1 050;Total\nfim');
  expect(await ended).toEqual({ status: 0, stderr: expect.stringMatching(/^linha 1: .*\nlinha 3: .*\n$/) });
});

test.each([
  ['5,500,3,250,1,250', '50,30', /^commas separate values, so --stacks has 6/],
  ['5000,3000,2000,1000', '62,50,37,50', /^commas separate values, so --prizes has 4/],
  ['5000,3000,500', '100,50,50', /^$/],
  ['5,500;3,250', '70,30', /^$/],
])('icm with the stacks %s and the prizes %s warns %s', (stacks, prizes, warning) => {
  expect(tento(`poker icm --lang en --stacks ${stacks} --prizes ${prizes}`)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(warning),
  });
});

test('on Windows, without LANG, the system gives the language', () => {
  const windows = `Object.defineProperty(process,'platform',{value:'win32'});Intl.DateTimeFormat=()=>({resolvedOptions:()=>({locale:'pt-PT'})})`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(windows)}` };
  expect(tento('taxa --help', '', env).stdout).toContain('ficheiro');
  expect(tento('taxa --help', '', { ...env, LANG: 'pt_BR' }).stdout).toContain('arquivo');
});
