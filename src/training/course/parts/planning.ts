import type { Lesson } from '../lesson.ts';

export const planning: readonly Lesson[] = [
  {
    theme: 'drawing-trumps',
    emblem: ['AC', '7C', 'KC'],
    exercises: [
      {
        id: 'long-and-strong',
        line: '0 3 2S A7K43.A3.Q3.K -',
        right: ['AS', '7S', 'KS'],
        tempting: ['AH'],
        replies: ['5S', 'JS', '2S'],
      },
      {
        id: 'short-in-trumps',
        line: '0 3 QC A542..AK63.A5 -',
        right: ['AS', 'AD'],
        tempting: ['AC', '5C'],
        replies: ['3S', 'KS', '6S'],
      },
      {
        id: 'draw-then-cash',
        line: '0 1 QS AK..Q2.7J AC,7S,4C,KC,7D,4D,KD,6D,AH,4H,QH,JH,6H,7H,5H,3D',
        right: ['AS', 'KS'],
        tempting: ['7C', 'JC'],
        replies: ['3S', '2S', '5S'],
      },
      {
        id: 'only-theirs',
        line: '0 1 6C 74.A..AK QD,2D,5D,7D,JH,2H,5C,3H,2C,3C,6C,5S,2S,6S,AS,3S,AD,4C,3D,QS',
        right: ['AC'],
        tempting: ['AH', '7S'],
        replies: ['JC', '7H', 'QC'],
      },
      {
        id: 'time-to-stop',
        line: '0 1 6S K.72.764. 2S,5D,3S,6S,AC,2C,KC,4S,QH,AH,JS,3H,QS,JH,AS,6C',
        right: ['7H'],
        tempting: ['KS'],
        replies: ['5H', 'QD', '4H'],
      },
    ],
  },
  {
    theme: 'establishing',
    emblem: ['7D', 'KD', 'JD'],
    exercises: [
      {
        id: 'drive-out-the-ace',
        line: '0 3 QH 7KJ.64.754. 3D,2D,AD,JD,JC,4C,3H,QC',
        right: ['KS', 'JS'],
        tempting: ['7S'],
        replies: ['AS', '3S', '2S'],
      },
      {
        id: 'promoted-jack',
        line: '0 0 AC J6.2.5. KD,7D,6D,JD,KS,7S,5S,AS,4H,6H,KH,5H,4C,JC,2C,KC,5C,QC,AC,3C,7C,QH,3H,6C',
        right: ['JS'],
        tempting: ['6S'],
        replies: ['2S', '3D', '2D'],
      },
      {
        id: 'small-winners',
        line: '0 1 6H K..65. AD,3D,KD,4D,7D,QD,2D,JD,3S,5S,4S,AS,2H,5H,4H,3H,3C,2C,5C,7C,6H,QH,JH,KH,AH,6S,7H,2S',
        right: ['6D', '5D'],
        replies: ['JC', 'JS', 'QS'],
      },
      {
        id: 'keep-the-entry',
        line: '0 3 3S 2..7JQ6.6 5S,4S,7S,AS,3S,6S,QS,4D,QC,KC,7C,AC,KS,2C,JH,JS',
        right: ['JD', 'QD', '6D'],
        tempting: ['2S'],
        replies: ['2D', '3D', 'KD'],
      },
      {
        id: 'keep-the-winners',
        line: '0 1 2C 52..Q.K AS,4S,QS,3S,6S,KS,7S,JS,JC,4C,3C,6C,AC,2C,5C,QC,7C,4D,6D,2D,5H,2H,6H,7H,JH',
        right: ['QD'],
        tempting: ['KC'],
        replies: ['3H', 'AH'],
      },
    ],
  },
  {
    theme: 'holding-up',
    emblem: ['AS', 'QS', '7S'],
    exercises: [
      { id: 'king-first', line: '0 2 5D A7K4.AK.AKJ. 6C,3C,AC,KC,5H,2H,QH', right: ['KH'] },
      { id: 'seven-falls', line: '0 2 5S AQ.A4.7Q6.KQ 2H,QH,JH,6H,7H,3H,5H', right: ['AH'] },
      {
        id: 'wait-in-trumps',
        line: '0 3 7D 3.5.AJ4.743 3H,KH,7H,6H,2S,JS,5S,QS,2D',
        right: ['4D'],
        tempting: ['AD'],
        replies: ['5D', 'KD'],
      },
      { id: 'seven-shown', line: '0 3 7C .765.JQ32.AK 4S,3S,AS,2S,5C,QC', right: ['KC'], replies: ['2C'] },
      {
        id: 'too-long-to-wait',
        line: '0 0 2S 2.AKJ54.AJQ. 7C,4C,JC,KC,3H,2H,QH',
        right: ['AH'],
        tempting: ['KH'],
      },
    ],
  },
  {
    theme: 'endings',
    emblem: ['KD', '7C'],
    exercises: [
      {
        id: 'make-sure',
        line: '0 1 AC ..4.K6 AH,6H,QH,4H,2H,JH,3H,7H,KS,JC,5S,QS,QD,JD,AD,5D,AS,3S,KD,2S,4S,JS,QC,6S,6D,3D,2D,7D,4C,2C,5C',
        right: ['KC'],
      },
      {
        id: 'ninety-one',
        line: '0 0 3H ...J6 JD,4D,QD,AD,7C,QC,2C,4C,2S,AS,4S,7S,3C,KC,5C,AC,5S,6S,2H,KS,5D,7D,KH,6D,QS,3S,7H,JS,2D,KD,3H,5H,QH,AH,4H',
        right: ['JC'],
      },
      {
        id: 'thirty',
        line: '0 1 7D .6..7K 3H,JH,2H,AH,2D,QD,AD,5D,AS,KD,2S,JS,KH,7H,5H,4H,7D,3D,KS,6D,JD,4S,QC,QH,7S,5S,3S,3C,JC,4C,6C',
        right: ['7C'],
      },
      {
        id: 'no-bandeira',
        line: '0 2 3H ..K65. 4H,QH,JH,6H,AH,3H,KH,6S,AC,QC,6C,5C,7C,JC,3C,2C,KC,4C,5S,JS,QS,AS,2H,QD,2D,7D,AD,2S,JD,7S,3D',
        right: ['KD'],
      },
      {
        id: 'the-richer-trick',
        line: '0 0 QH J.A.. 2D,AD,4D,KS,JC,4C,5C,AC,3C,2C,6C,7C,QS,5S,3S,7S,3H,QH,5H,KC,2S,5D,4S,6S,4H,KH,2H,QD,QC,JH,3D,AS,JD,KD,6H',
        right: ['JS'],
      },
    ],
  },
];
