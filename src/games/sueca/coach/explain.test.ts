import { expect, test } from 'vitest';
import { describeExplanation } from '../../../messages/sueca/explain/index.ts';
import { parseRequest } from '../formats/protocol.ts';
import { explain } from './explain.ts';
import { opinionOf } from './opinion.ts';
import { weighCard } from './weighing.ts';

function reasonAgainst(card, line) {
  const opinion = opinionOf(parseRequest(line).value);
  const voice = { language: 'en', names: ['Ana', 'Rui', 'Bia', 'Zé'] };
  return describeExplanation(explain(opinion, weighCard(opinion, card)), 'mistake', voice);
}

// prettier-ignore
test.each([
  ['how an ace can be lost', '5C', '3 2 JS 64.KJ2.53.AK5 -', /the A♣ stays in hand and ends up trumped or discarded/],
  ['why a seven is worth risking', 'QS', '3 0 7D 7Q.A4.AQ54.AJ 3S,KS', /even kept back, the 7♠ ends up lost/],
  ['whose hand a card still out must be in', '2C', '3 1 4D .A.K5.A532 2S,7D,4S,AS,5H,KH,2H,KC,JH,4H,JD,6H,3S', /The partner may hold the 7♠, and takes the trick/],
  ['how a lone trump comes to win', '2D', '3 3 4H KJ.J4.2.4 AS,3S,5S,2S,7S,4S,AC,6S,3D,KD,6D,AD,7D,5D,4D,QD', /lead the singleton 4♣.* will later trump clubs/],
  ['how the opponents’ seven is caught', 'JC', '3 2 2H J.653..J43 AS,2S,KS,QS,AC,KH,5C,7C,AD,5D,7D,6D,JD,JH,KD', /singleton J♠.* trump the opponents’ 7♠/],
])('a reason says %s', (_, card, line, cause) => {
  expect(reasonAgainst(card, line)).toMatch(cause);
});

test('a trick that the partner takes after either card is no reason for one of them', () => {
  const line = '3 1 5S ..AKQ4. 2C,JC,4C,AC,JS,2S,AS,QS,4S,JH,KS,3S,5C,KC,6S,QC,4H,2H,AH,3H,5S,5H,2D,3D,7S,5D';
  expect(reasonAgainst('KD', line)).toMatch(/^Better to discard the Q♦\. No single reason stands out/);
});

test('the partner is named again, where a card would be "it"', () => {
  const line = '2 3 4S 6.JQ5.. AH,6H,KH,QS,AC,QC,7C,5C,AD,4D,KD,QD,7D,5D,2D,JD,3D,2H,2C,4H,3C,3H,KC,JC,4C';
  expect(reasonAgainst('JH', line)).toMatch(/holds the 7♥: with the J♥, the partner nearly always loses/);
});
