import type { Lesson } from '../lesson.ts';

export const basics: readonly Lesson[] = [
  {
    theme: 'card-order',
    emblem: ['AH', '7H', 'KH'],
    exercises: [
      { id: 'seven-over-king', line: '0 0 6C K3.7Q62.6.J63 5H,3H,KH', right: ['7H'] },
      { id: 'jack-over-queen', line: '0 0 2C J53.Q53.J4.52 QD,5D,6D', right: ['JD'] },
      {
        id: 'ace-over-seven',
        line: '0 0 7C .AK64.J3.7Q4 7S,6S,JS,QS,5H,2H,7H',
        right: ['AH'],
        tempting: ['KH'],
      },
      { id: 'give-nothing', line: '0 0 7C 43.7J6.A.7Q53 3H,4H,AH', right: ['6H'], tempting: ['7H'] },
      {
        id: 'sixty-one',
        line: '0 3 QD J6..4.3 KH,2H,4H,AH,5D,6D,6C,KD,AC,5C,QC,4C,7H,JD,AD,3H,AS,2S,4S,QS,2C,7C,KC,7S,3S,2D,KS',
        right: ['JS'],
      },
    ],
  },
  {
    theme: 'following',
    emblem: ['AC', '5C', '2D'],
    exercises: [
      { id: 'must-follow', line: '0 0 6D K64.765.K65.A AS,7S,5S', right: ['6S', '4S'] },
      { id: 'first-trump', line: '0 0 6S 65.AKQ.7J653. 6C,3C,AC', right: ['6S', '5S'], tempting: ['AH'] },
      {
        id: 'off-suit-ace',
        line: '0 1 6S .A743..7J 5D,AD,6D,QD,AS,2S,6S,3S,4S,JS,7S,QS,AC,3C,KC,QC,4D,JD,7D',
        right: ['4H', '3H'],
        tempting: ['AH'],
      },
      {
        id: 'need-not-trump',
        line: '0 3 AS 762..543. AD,5S,QD,7D,4C,JC,AC,QC,KD,2D,3H,JD,3C,KH,7C,6C,4H,AH,2H',
        right: ['5D', '4D', '3D'],
        tempting: ['7S'],
      },
      { id: 'already-trumped', line: '0 1 KS AJ4.A4.73.K4 JC,2C,3C,AC,6H,QH,5S', right: ['4H'] },
    ],
  },
  {
    theme: 'cashing-aces',
    emblem: ['AS', 'AD', 'AC'],
    exercises: [
      {
        id: 'lead-the-ace',
        line: '0 1 3S Q.AKJQ.62.63 4C,5H,AC,5C',
        right: ['AH'],
        tempting: ['KH', 'JH', 'QH'],
        replies: ['2H', '7H', '3H'],
      },
      {
        id: 'ace-in-third-seat',
        line: '0 0 AS A4.Q2.K6.A53 AD,5S,QD,7D,4C,JC',
        right: ['AC'],
        replies: ['2C'],
      },
      {
        id: 'seven-after-ace',
        line: '0 1 QH J652.7..73 AD,2D,7D,6D,3D,JD,KD,QD,AC,4C,2C,JC',
        right: ['7C'],
        tempting: ['3C'],
        replies: ['5C', 'KC', '6C'],
      },
      {
        id: 'which-ace',
        line: '0 0 6H A.Q.AKQ2. 2H,QS,7H,6H,AC,2C,JC,4C,KC,KS,6C,3D,3C,JH,6D,7D',
        right: ['AS'],
        tempting: ['AD'],
        replies: ['2S', '7S', '5S'],
      },
      { id: 'last-chance', line: '0 0 JC A6542.7K..J AD,QD,7D,4D,AH,3H,2H,JH,JS,7S,QS', right: ['AS'] },
    ],
  },
  {
    theme: 'guarding-the-seven',
    emblem: ['7D', '3D', 'AD'],
    exercises: [
      {
        id: 'under-the-ace',
        line: '0 2 KD 3.7642.AJ.7Q3 AH',
        right: ['6H', '4H', '2H'],
        replies: ['KH', '5H'],
      },
      { id: 'ace-behind', line: '0 2 4C 72.A753.7K2.A 4S', right: ['2S'], replies: ['AS', '3S'] },
      { id: 'pay-the-jack', line: '0 2 3C AJ653.7J.K3.2 3H', right: ['JH'], replies: ['AH', '2H'] },
      {
        id: 'keep-the-guard',
        line: '0 0 6C 76.532.5. AD,7D,QD,4D,4H,KH,QH,7H,6C,JC,4C,AC,2D,JD,KD,2C,5C,KC',
        right: ['5H', '3H', '2H', '5D'],
        tempting: ['6S'],
        replies: ['QC'],
      },
      { id: 'seven-in-last-seat', line: '0 0 6C 2.7J.7J643.J6 QD,2D,5D', right: ['7D'], tempting: ['JD'] },
    ],
  },
  {
    theme: 'loading',
    emblem: ['AS', '7S', 'KS'],
    exercises: [
      { id: 'king-on-the-ace', line: '0 3 JH AJQ42..7.K53 7S,2H,6S,3S,6C,AC,QC', right: ['KC'] },
      {
        id: 'partner-trumped',
        line: '0 3 JS 4.5.764.7Q JC,2C,4C,5C,2S,AS,6S,5S,AH,2H,6H,KH,3C,QS,6C',
        right: ['7C'],
      },
      {
        id: 'seven-on-the-ace',
        line: '0 1 AH 53.7Q.7K43.65 AD,QD',
        right: ['7D'],
        tempting: ['KD'],
        replies: ['2D'],
      },
      { id: 'not-safe-yet', line: '0 1 3S K5.J6.73.J65 7H,QH,KH,2H,KD,4D', right: ['3D'], replies: ['AD'] },
      {
        id: 'load-another-suit',
        line: '0 1 3C 654.72.. AS,3S,JS,7S,6D,5D,3D,2D,QD,KD,7C,AD,2S,6H,4C,QS,JD,7D,QC,KC,2C,AC,5C',
        right: ['7H'],
      },
    ],
  },
];
