import { expect, test } from 'vitest';
import { PRESETS } from './presets.ts';
import { listResults } from './result-list.ts';
import { formatOutcome, readResults } from './sheet.ts';

function read(text, preset) {
  const { regulation } = PRESETS[preset];
  const { pairs, matches, problems } = readResults(listResults(text, regulation.match).value, regulation);
  return [
    ...matches.map(
      ({ a, b, outcome }) => `${pairs[a]} ${outcome ? formatOutcome(outcome) : '?'} ${pairs[b]}`,
    ),
    ...problems.flatMap(({ line, code, cause }) => (line ? [`${line} ${code} ${cause}`] : [])),
  ];
}

const SETS = 'dupla_a,dupla_b,mocas_a,mocas_b,jogos_a,jogos_b\n';
const DEALS = 'dupla_a,dupla_b,pontos_a,pontos_b\n';

test.each([
  `${SETS}Ases,Reis,3,1,14,9`,
  'Jogos A;Jogos B;Equipa A;Equipa B;Sets A;Sets B\n14;9;Ases;Reis;3;1',
  'Ases;Reis;3;1;14;9',
  'Ases;3;14;Reis;1;9',
  'Casa;Fora;Jogos;Mocas\nAses;Reis;14-9;3-1',
  'Ases 3 x 1 Reis (14-9)',
  'Ases 3 (14) x 1 (9) Reis',
  'Ases x Reis: 3-1 (4-2, 2-4, 4-0, 4-3)',
])('%j is a match of sets', (text) => {
  expect(read(text, 'cafe')).toEqual(['Ases 3–1 (14–9) Reis']);
});

test.each([
  `${DEALS}Ases,Reis,240,240`,
  'Casa;Fora;Pontos;Pontos\nAses;Reis;240;240',
  'Ases;Reis;240 x 240',
  'Ases;Reis;2,40E+02;240.0',
  'Ases 240 x 240 Reis',
])('%j is a drawn match of deals', (text) => {
  expect(read(text, 'league')).toEqual(['Ases 240–240 Reis']);
});

test.each([
  ['cafe', `${SETS}Ases,Reis,3,WO,12,`, ['Ases 12–WO Reis']],
  ['cafe', `${SETS}Ases,Reis,FC,,,`, ['Ases WO–0 Reis']],
  ['cafe', `${SETS}Ases,Reis,,,,`, ['Ases ? Reis']],
  ['cafe', `${SETS}Ases,Reis,3,1,,`, ['2 bad-result needs-sets']],
  ['cafe', `${SETS}Ases,Reis,2,2,10,9`, ['2 bad-result no-winner']],
  ['cafe', `${SETS}Ases,Reis,14,9,3,1`, ['2 bad-result far-past-target']],
  ['cafe', `${SETS}Ases,Reis,3,1,4,9`, ['Ases 3–1 (4–9) Reis', '2 odd-result games-against-sets']],
  ['league', `${DEALS}Ases,Reis,250,240`, ['2 bad-result wrong-total']],
  ['simple', 'Ases;Reis;44;2', ['1 bad-result far-past-target']],
  ['simple', 'Ases;Reis;1;0', ['Ases 1–0 Reis', '1 odd-result unfinished']],
  ['simple', 'Ases;Reis;5;4', ['Ases 5–4 Reis', '1 odd-result past-target']],
  ['simple', 'Ases;Reis;7;3', ['Ases 7–3 Reis']],
])('under %s, %j is %j', (preset, text, said) => {
  expect(read(text, preset)).toEqual(said);
});
