import { describe, expect, test } from 'vitest';
import { startTournament } from '../../../test/support/tournament.ts';
import { formatSheet } from '../../core/csv.ts';
import { applyActions } from './apply.ts';
import { countResults, withOutcome } from './changes.ts';
import { enterResults } from './enter-results.ts';
import { entrantNamed } from './names.ts';
import { listResults } from './result-list.ts';
import { asSpoken, readResults, resultColumns } from './sheet.ts';

const MATCHES = [
  ['Zé e Rui', 'Ana e Bia', 4, 2],
  ['Tó e Nuno', 'Zé e Rui', 1, 4],
  ['Ana e Bia', 'Tó e Nuno', 4, 3],
];
const HEADER = 'dupla_a;dupla_b;jogos_a;jogos_b\n';
const each = (write) => MATCHES.map((match, index) => write(...match, index + 1)).join('\n');
const ROWS = each((a, b, x, y) => `${a};${b};${x};${y}`);
const CHAT = each((a, b, x, y) => `${a} ${x} x ${y} ${b}`);

function read(text) {
  const lines = listResults(text).value;
  const { pairs, matches, problems } = readResults(lines);
  const notes = lines.flatMap(({ line, note }) => (note ? [`${line} ${note}`] : []));
  return {
    pairs,
    matches: matches.map(({ a, b, outcome }) => [pairs[a], pairs[b], ...(outcome?.score ?? [])]),
    said: [...notes, ...problems.map(({ line, code }) => `${line} ${code}`)].join(', '),
  };
}

test.each([
  [HEADER + ROWS, ''],
  [ROWS, ''],
  [`Torneio, 2026;;;\n;;;\nDupla A;Dupla B;Jogos A;Jogos B\n${ROWS}\n\n;;;\nTotal;;9;9`, '1 title, 9 total'],
  [`Games B\tPair A\tTable\tPAIR_B\tgames a\n${each((a, b, x, y) => [y, a, 1, b, x].join('\t'))}`, ''],
  [
    ' dupla_a , dupla_b , jogos_a , jogos_b\r\n"Zé e Rui", Ana  e Bia ,4.0, 2\rTó e Nuno,ZÉ E\u00a0RUI,1,4\nAna e Bia, "Tó e Nuno",4,3',
    '',
  ],
  [`Casa;Fora;Jogos Casa;Jogos Fora\n${ROWS}`, '1 heading'],
  [`Equipe A;Equipe B;Pontos A;Pontos B\n${ROWS}`, '1 heading'],
  [`Equipa 1;Jogos;Equipa 2;Jogos\n${each((a, b, x, y) => `${a};${x};${b};${y}`)}`, '1 heading'],
  [
    'Dupla A;Dupla B;Resultado\nZé e Rui;Ana e Bia;4 x 2\nTó e Nuno;Zé e Rui;1 a 4\nAna e Bia;Tó e Nuno;4-3',
    '1 heading',
  ],
  [each((a, b, x, y) => `${a};${x};x;${y};${b}`), ''],
  [each((a, b, x, y) => `${a},${x}–${y},${b}`), ''],
  [each((a, b, x, y, row) => `${row};14/03/2026;15:30;${a};${b};${x};${y};${x > y ? a : b};tudo bem`), ''],
  [
    `Jogo;Casa;Golos;Golos;Fora;Mesa\n${each((a, b, x, y, row) => `${row};${a};${x};${y};${b};${row}`)}`,
    '1 heading',
  ],
  [
    `Casa;Fora;Jogos;Jogos;Pontos;Pontos\n${each((a, b, x, y) => `${a};${b};${x};${y};240;120`)}`,
    '1 heading',
  ],
  [CHAT, ''],
  [
    `🃏 *RESULTADOS* 14/03\n\n*Rodada 1*\n${CHAT}\nFolga: Eva e Ivo\nParabéns a todos!`,
    '1 title, 3 heading, 7 bye, 8 remark',
  ],
  [each((a, b, x, y, row) => `${row}- *${a}* ${x}x${y} ${b} 🏆`), ''],
  [each((a, b, x, y, row) => `Mesa ${row}: ${a} x ${b} - ${x} a ${y}`), ''],
  [each((a, b, x, y) => `${a} vs ${b}: ${x}-${y} (renhido)`), ''],
  [each((a, b, x, y) => `${a} ${x} - ${b} ${y}`), ''],
  [each((a, b, x, y) => `• ${a} (${x}) x (${y}) ${b}`), ''],
  [each((a, b, x, y) => `[15:02, 14/03/2026] Zé: Final: ${a} ${x}-${y} ${b}`), ''],
  [each((a, b, x, y) => `${a} ${x}, ${b} ${y}`), ''],
  [`Resultado;Dupla B;Dupla A\n${each((a, b, x, y) => `${x} x ${y};${b};${a}`)}`, '1 heading'],
  [
    `Equipa da casa;Equipa de fora;Golos fora;Golos casa\n${each((a, b, x, y) => `${a};${b};${y};${x}`)}`,
    '1 heading',
  ],
  [each((a, b, x, y) => `${a};${x};${b};${y}`.replaceAll(' e ', ';')), ''],
  [each((a, b, x, y) => `${a} x ${b};${x};${y}`), ''],
  [each((a, b, x, y) => `${a} 0${x} x 0${y} ${b} 15h`), ''],
  [CHAT.replaceAll(' ', '\t'), ''],
  [HEADER + each((a, b, x, y) => `*${a}*;${b} ✅;${x};${y}`), ''],
  ['Zé e Rui;Ana e Bia;4;2\nTó e Nuno;1;Zé e Rui;4\nAna e Bia;4x3;Tó e Nuno', ''],
  ['Zé e Rui;Ana e Bia;4;2\nTó e Nuno;1;Zé e Rui;4\nAna e Bia 4 x 3 Tó e Nuno', ''],
  [
    `Jogador 1;Jogador 2;Jogos;Jogos;Jogador 3;Jogador 4\n${each((a, b, x, y) => `${a};${x};${y};${b}`.replaceAll(' e ', ';'))}`,
    '1 heading',
  ],
])('sheet %# has the three results: %j', (text, said) => {
  expect(read(text)).toMatchObject({ matches: MATCHES, said });
});

test('numbers in names are told from games', () => {
  expect(
    read('Dupla 1 4 x 2 Dupla 2\n7 de Copas 1 x 4 Dupla 1\nDupla 2 x Dupla 3 4-0\nDupla 3 x Dupla 1').matches,
  ).toEqual([
    ['Dupla 1', 'Dupla 2', 4, 2],
    ['7 de Copas', 'Dupla 1', 1, 4],
    ['Dupla 2', 'Dupla 3', 4, 0],
    ['Dupla 3', 'Dupla 1'],
  ]);
  expect(read(`${HEADER}1;2;4;0\n007;3/4;4;1`).pairs).toEqual(['1', '2', '007', '3/4']);
});

test.each([
  ['4;W.O.', [4, null]],
  ['falta;4', [null, 4]],
  ['4;FC', [4, null]],
  [';WO', [0, null]],
  ['Falta de comparência;', [null, 0]],
  ['wo;wo', [null, null]],
  [';', []],
])('the games %s are %j', (games, outcome) => {
  expect(read(`${HEADER}A;B;${games}`)).toMatchObject({ matches: [['A', 'B', ...outcome]], said: '' });
});

test('round headings and byes are no pairs, and a pair that only rested is listed', () => {
  expect(read(`${HEADER}Rodada 1;;;\nA;B;4;2\nC;Folga;;\n2ª jornada;;;\nBYE;A;0;4`)).toEqual({
    pairs: ['A', 'B', 'C'],
    matches: [['A', 'B', 4, 2]],
    said: '2 heading, 4 bye, 5 heading, 6 bye',
  });
});

test.each([
  [ROWS.replace(';Zé', ';Ze'), '2 similar-pairs'],
  [ROWS.replace(';4;2', ';42;1'), '1 odd-games'],
  ['Ana;Rui;250;230\nRui;Bia;300;180', ''],
  ['Ana;Rui;7;3\nRui;Bia;4;0\nBia;Ana;4;1', ''],
])('%j is counted, with the warnings %j', (text, said) => {
  expect(read(text)).toMatchObject({ matches: { length: text.split('\n').length }, said });
});

test.each([
  ['Dupla A;Dupla B;Jogo 1;Jogo 2;Jogo 3\nZé e Rui;Ana e Bia;70;45;88', 'Jogo 1, Jogo 2, Jogo 3'],
  ['Casa;Fora;Mão 1;Mão 2\nZé e Rui;Ana e Bia;70;45', 'Mão 1, Mão 2'],
  ['Zé e Rui;Ana e Bia;70;45;88', '70, 45, 88'],
  ['Casa;Fora;Pontos\nZé e Rui;Ana e Bia;70', 'Pontos'],
])('%j is refused for its columns', (text, columns) => {
  expect(listResults(text).problem).toEqual({ code: 'score-columns', text: columns });
});

test('each bad row is named, and the good ones count', () => {
  const rows = 'A,B,x,1\nA,a,4,1\nA,B,4,0\nA,,4,1\nA,B,2,2\nA,B,4\n"A,B,4,1\nZé e Rui,,,\nB,A,4,0';
  expect(read(`${resultColumns().join()}\n${rows}`)).toMatchObject({
    matches: { length: 2 },
    said: '2 bad-games, 3 same-pair, 5 missing-pair, 6 drawn-match, 7 bad-games, 8 open-quote, 9 not-a-result',
  });
  expect(read(`${CHAT}\nZé e Rui 4 Ana e Bia`).said).toBe('4 not-a-result');
});

test.each([
  ['Ases;Reis;4x2\nReis;Damas;04/fev', '2 date-for-games'],
  ['Ases;Reis;4x2\nReis;Damas;WO', '2 not-a-result'],
  ['Ases 4x2 Reis\nReis 1 x 4 Damas, Ases 4 x 0 Damas', '2 not-a-result'],
  ['Ases 4x2 Reis\nZé e Rui x Ana e Bia - WO', '2 not-a-result'],
])('%j is not guessed at', (text, said) => {
  expect(read(text)).toMatchObject({ matches: [['Ases', 'Reis', 4, 2]], said });
});

test('an entry is shown as it is spoken only where that cannot be misread', () => {
  expect(['Zé;Ana;4;WO', 'Zé;Ana;;', 'Zé;Ana 1 x 2;4;0'].map((text) => asSpoken(text))).toEqual([
    'Zé 4 x WO Ana',
    'Zé;Ana;;',
    'Zé;Ana 1 x 2;4;0',
  ]);
});

test.each(['', 'Casa;Fora;Golos;Golos;Local;Árbitro\n'])(
  'a place and a referee are not players, under %j',
  (header) => {
    expect(read(`${header}Ases;Reis;4;2;Braga;Zé\nReis;Damas;4;1;Porto;Rui`).pairs).toEqual([
      'Ases',
      'Reis',
      'Damas',
    ]);
  },
);

test('an export reads back, whatever its names', () => {
  const names = ['=1+1', '@Zé; "o Ás"', '007', 'Total', 'Final', 'Silva, João'];
  const rows = [0, 2, 4].map((first) => [...names.slice(first, first + 2), 4, 0, 'Rodada 1']);
  expect(read(formatSheet([[...resultColumns(), 'fase'], ...rows], ';'))).toMatchObject({
    pairs: names,
    said: '',
  });
});

describe('results that are pasted into a tournament', () => {
  const league = { ...startTournament(3), pairs: ['Zé e Rui', 'Ana e Bia', 'Tó e Nuno'].map(entrantNamed) };
  function enter(tournament, text) {
    const { actions, problems } = enterResults(tournament, listResults(text).value);
    return { entered: applyActions(tournament, actions).value, problems };
  }
  const outcomes = ({ rounds }) =>
    rounds.flatMap(({ fixtures }) => fixtures.filter(({ outcome }) => outcome));

  test('go to their matches from either side and in any spelling, and twice is once', () => {
    const { entered, problems } = enter(league, CHAT.replace('Tó e Nuno', 'nuno & to'));
    expect([outcomes(entered), problems]).toEqual([
      [
        { a: 1, b: 2, outcome: { score: [4, 3] } },
        { a: 2, b: 0, outcome: { score: [1, 4] } },
        { a: 0, b: 1, outcome: { score: [4, 2] } },
      ],
      [],
    ]);
    expect(enter(entered, 'Ana e Bia 2 x 4 Zé e Rui')).toEqual({ entered, problems: [] });
  });

  test('never write over a result, and name a stranger', () => {
    const played = withOutcome(league, 2, 1, { score: [0, 4] });
    const { entered, problems } = enter(played, `${CHAT}\nEva e Ivo 4 x 0 Zé e Rui`);
    expect([countResults(entered), problems.map(({ line, code }) => `${line} ${code}`)]).toEqual([
      3,
      ['1 no-open-match', '4 unknown-pair'],
    ]);
  });
});
