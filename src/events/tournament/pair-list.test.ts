import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { times } from '../../core/lists.ts';
import { listPairs, readPairs } from './pair-list.ts';

const FOUR = ['Zé e Rui', 'Ana e Bia', 'Tó e Nuno', 'Lia e Gil'];
const PLAIN = FOUR.join('\n');
const each = (write) => FOUR.map((pair, index) => write(pair, index + 1, ...pair.split(' e '))).join('\n');
const NUMBERED = each((pair, number) => `${number}- ${pair}`);

function read(text, language = 'pt-BR' as const) {
  const lines = listPairs(text, language);
  const { pairs, problems } = readPairs(lines);
  const notes = lines.flatMap(({ line, note }) => (note ? [`${line} ${note}`] : []));
  return { pairs, said: [...notes, ...problems.map(({ line, code }) => `${line} ${code}`)].join(', ') };
}

test.each([
  [`🃏 *TORNEIO DE SUECA* 🃏\nSábado, 14/03 às 15h\n\n${NUMBERED}`, '1 title, 2 title'],
  [`${NUMBERED}\n5.\n6 -\n7- ____\n8) vaga`, '5 empty-slot, 6 empty-slot, 7 empty-slot, 8 empty-slot'],
  [`Torneio de Natal 2026\n\n${PLAIN}`, '1 title'],
  [`Torneio de Natal\nSábado à tarde\n${PLAIN}`, '1 title, 2 title'],
  [
    `Clube Recreativo da Aldeia\n\n${PLAIN}\n\nInscrição 5€ por dupla\nTotal: 4`,
    '1 title, 8 remark, 9 total',
  ],
  [`Clube Recreativo\nDuplas\n${PLAIN}`, '1 title, 2 heading'],
  ['• Zé e Rui ✅\n- Ana e Bia\n* *Tó e Nuno*\n👉 Lia e Gil (pago)', ''],
  [`${NUMBERED}\n5- Zé e Rui`, '5 repeated-pair'],
  [each((pair, number) => `${number}.\u2060 \u2060${pair} - pago`), ''],
  [each((pair, number) => `${number}\ufe0f\u20e3 ${pair} 💰`), ''],
  [each((pair, number) => `0${number} ${pair}`), ''],
  [each((pair, number) => `${number}º ${pair}`), ''],
  [each((pair, number) => `*${number}.* _${pair}_`), ''],
  [each((pair, number) => `${number}.\t${pair}`), ''],
  [each((pair, number) => `Dupla ${number}: ${pair}`), ''],
  [each((pair) => `[14/03/26, 15:02:11] Zé Silva: ${pair}`), ''],
  [each((pair) => `14/03/2026 15:02 - +351 912 345 678: ${pair}`), ''],
  [
    `Boa noite pessoal\nCafé Central\nQuem vem?\n📍 Rua Direita\n${NUMBERED}\nTragam cartas!`,
    '1 title, 2 title, 3 title, 4 remark, 9 remark',
  ],
  [`🃏 Sueca de sexta\n📅 14 de março\n${each((pair) => `✅ ${pair}`)}`, '1 title, 2 remark'],
  ['1. Zé e Rui\n2. Ana e Bia\n3. ~Eva e Ivo~\n4. Tó e Nuno\nLia e Gil', '3 struck'],
  [`${NUMBERED}\n\nSuplentes:\n1- Eva e Ivo`, '6 heading, 7 reserve'],
  ['Grupo A\nZé e Rui\nAna e Bia\n\nGrupo B\nTó e Nuno\nLia e Gil\nFolga', '1 heading, 5 heading, 8 bye'],
  [`\`\`\`\n${PLAIN}\n\`\`\``, '1 remark, 6 remark'],
  [each((pair) => pair.replaceAll(' ', '\t')), ''],
  ['Torneio\nDuplas;\n\n"Zé e Rui";\nAna e Bia\n;;\nTó  e Nuno,\nLia e Gil', '1 title, 2 heading'],
  [`Jogador 1;Jogador 2\n${each((_, __, a, b) => `${a};${b}`)}`, '1 heading'],
  [`Jogador 1, Jogador 2\n${each((_, __, a, b) => `${a}, ${b}`)}`, '1 heading'],
  [each((_, __, a, b) => `${a},${b}`), ''],
  [each((_, number, a, b) => `${number}\t${a}\t${b}\t91234567${number}`), ''],
  [
    `Nº;Dupla;Pago\n${each((pair, number) => `${number};${pair};sim`)}\n5;;\nTotal;4;`,
    '1 heading, 6 empty-slot, 7 total',
  ],
  [`Natal;;\n;;\nNome;Parceiro;Terra\n${each((_, __, a, b) => `${a};${b};Braga`)}`, '1 title, 3 heading'],
  [`Ordem;Quem joga\n${each((pair, number) => `${number};${pair}`)}`, '1 heading'],
  [`| Dupla | Terra |\n|---|---|\n${each((pair) => `| ${pair} | Braga |`)}`, '1 heading, 2 remark'],
  [each((_, __, a, b) => `${a};${b};Braga`), '1 unread-columns'],
  [`TAÇA DO CAFÉ\n${PLAIN}\nFaltam 2 duplas`, '1 title, 6 remark'],
  [`*Convívio*\n${PLAIN}`, '1 title'],
  [`${NUMBERED}\n\nRegras:\n1. Jogos até 4`, '6 heading, 7 remark'],
  [`${NUMBERED}\n[14/03/26, 15:06] Rui: boa`, '5 remark'],
  [each((pair, number) => `${number}. ${pair} ${number > 2 ? '👍🏽 5€' : '912 345 678'}`), ''],
  [`Dupla;Pago\n${each((pair) => `${pair};`)}`, '1 heading'],
])('list %# has the four pairs: %j', (text, said) => {
  expect(read(text)).toEqual({ pairs: FOUR, said });
});

test.each([
  [['Zé e Rui', 'Ana e Bia', 'Pares', 'Tó e Nuno', 'Lia e Gil', 'Eva e Ivo']],
  [['Coringas', 'Equipa', 'Zé e Rui', 'Ana e Bia']],
  [['Silva, João', 'Costa, Rui', 'Melo, Ana']],
  [['7 de Copas', 'Zé e Rui', 'Silva, João', '1º de Maio', 'Zé;Rui']],
  [['1 de Copas', '2 de Paus', '3 de Ouros']],
  [['007', '3/4', '25/04', 'Sexta-feira 13', '-Zé', '🃏 Coringas', 'Reis da Sueca', '"Os Ases" de Braga']],
  [['Dupla 1', 'Dupla 2', 'Dupla 3']],
  [['Grupo A', 'Grupo B', 'Grupo C']],
  [['1', '2', '3']],
  [['Domingos e Zé', 'Total Flex', 'Tudo OK', 'A. Silva e B. Costa', 'Os Ases ♠', 'Zé e Rui (Braga)']],
])('%j are all names', (names) => {
  expect(read(names.join('\n'))).toEqual({ pairs: names, said: '' });
});

test('a numbered list keeps the numbers and commas of its names', () => {
  expect(read('1. 7 de Copas\n2. Silva, João\n3. Equipa\n4. 007').pairs).toEqual([
    '7 de Copas',
    'Silva, João',
    'Equipa',
    '007',
  ]);
});

test('a blank line under the first pair does not make it a title', () => {
  expect(
    ['Zé e Rui', 'Os Ases', 'Coringas'].map((first) => read(`${first}\n\nA e B\nC e D`).pairs[0]),
  ).toEqual(['Zé e Rui', 'Os Ases', 'Coringas']);
});

test.each([
  [`Clube Recreativo da Aldeia\n${PLAIN}`, '1 may-be-title'],
  [`Os Amigos do Café\n${PLAIN}`, '1 may-be-title'],
  [`Casa do Povo\nVila Verde\n${PLAIN}`, '1 may-be-title, 2 may-be-title'],
  ['Casa do Povo\n\nCoringas\nTrunfos\nManilhas', '1 may-be-title'],
  ['Casa do Povo\nZé;Rui\nAna;Bia\nTó;Nuno', '1 may-be-title'],
  [`Os Ases\n${PLAIN}\nOs Reis`, ''],
  [`${PLAIN}\nCoringas`, ''],
])('an unknown title is never a pair in silence: %j', (text, said) => {
  expect(read(text).said).toBe(said);
});

test('two columns are joined in the language of their header', () => {
  const first = (header) => read(`${header}Zé;Rui\nAna;Bia\nTó;Nuno`, 'en').pairs[0];
  expect(['Jogador 1;Jogador 2\n', 'Player 1;Player 2\n', ''].map(first)).toEqual([
    'Zé e Rui',
    'Zé and Rui',
    'Zé and Rui',
  ]);
});

test('what may be a slip is entered with a warning', () => {
  expect(read('Zé e Rui\nZe e Rui\nAna e Bia\nBia & Ana').said).toBe('2 similar-pairs, 4 similar-pairs');
  expect(read('Zé;Rui\nAna;Bia\nTó;Nuno\nEva;').said).toBe('4 half-pair');
});

test.each([
  [2, 'too-few-pairs'],
  [129, 'too-many-pairs'],
  [50_000, 'too-many-pairs'],
])('%i pairs are %s', (count, code) => {
  expect(read(times(count, (pair) => `Dupla ${pair}`).join('\n'))).toEqual({
    pairs: [],
    said: `undefined ${code}`,
  });
});

test('every line that holds something is an entry or has a reason', () => {
  const line = fc.array(
    fc.constantFrom('Zé', ' e ', 'Rui', '1.', ';', '- ', '✅', 'Torneio', '*', ':', 'Dupla', ' '),
  );
  fc.assert(
    fc.property(fc.array(line.map((parts) => parts.join(''))), (lines) => {
      const listed = listPairs(lines.join('\n'), 'en');
      expect(listed.map(({ source }) => source)).toEqual(lines.filter((text) => /[^ ;]/.test(text)));
      expect(listed.filter(({ text, note }) => text === '' && note === undefined)).toEqual([]);
    }),
  );
});
