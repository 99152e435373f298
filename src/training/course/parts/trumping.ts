import type { Lesson } from '../lesson.ts';

export const trumping: readonly Lesson[] = [
  {
    theme: 'winning-cheaply',
    emblem: ['QS', 'JS', 'AS'],
    exercises: [
      { id: 'jack-is-enough', line: '0 0 5S AJ5.7K5.KJQ.3 6S,2S,QS', right: ['JS'], tempting: ['AS'] },
      {
        id: 'small-trump',
        line: '0 2 4S A6..7Q.K3 3S,2S,QS,JS,2C,4C,AC,5C,KD,AD,4D,JD,7H,QH,6H,4H,AH,JH,KH',
        right: ['6S'],
        tempting: ['AS'],
      },
      {
        id: 'overtrump-cheaply',
        line: '0 0 6S 76..KJQ. JH,2H,AH,JS,AD,4D,2D,3D,5D,JC,6D,7D,AC,KC,6C,3C,2S,5S,AS,4S,QH,KH,3S',
        right: ['6S'],
        tempting: ['7S'],
      },
      { id: 'already-ours', line: '0 3 5H 4.A6.A2.7K53 2C,AC,JC,4C,3H,QH,2H', right: ['6H'] },
      {
        id: 'spend-the-seven',
        line: '0 0 JC Q52.J3..73 6C,4C,5C,JC,AS,4S,7H,6S,JS,7S,5D,3S,7D,6D,KD',
        right: ['7C'],
        tempting: ['3C'],
      },
    ],
  },
  {
    theme: 'trump-or-discard',
    emblem: ['AD', '3C', 'KC'],
    exercises: [
      {
        id: 'trump-the-ace',
        line: '0 2 AS J53.6543..742 AD',
        right: ['JS', '5S', '3S'],
        replies: ['2D', 'JD'],
      },
      {
        id: 'empty-trick',
        line: '0 0 KS 74.J32.5. AD,6D,KD,3D,AC,5C,KC,JC,QC,7C,2S,3S,KS,AS,6S,QS,4C,2C,4D',
        right: ['5D', '3H', '2H'],
        tempting: ['7S', '4S'],
      },
      {
        id: 'overtrump',
        line: '0 0 3S 73..J32.7Q2 AH,6H,5D,2H,QH,3H,6D,4H,JH,7H,QS',
        right: ['7S'],
        tempting: ['3S'],
      },
      {
        id: 'cannot-overtrump',
        line: '0 0 3S 653.4..KJQ AD,5D,4D,QD,4C,3H,AC,3C,KH,2H,AH,6H,KD,7D,7S',
        right: ['4H'],
        tempting: ['6S', '5S', '3S'],
      },
      {
        id: 'trump-high',
        line: '0 2 7C A..J.A4 7D,5D,JH,4D,AD,2D,KS,QD,KD,6D,2H,QC,7S,KC,QS,2S,3H,QH,5C,5H,3S,KH,2C,JS,7H',
        right: ['AC'],
        tempting: ['4C'],
        replies: ['4S', 'AH'],
      },
    ],
  },
  {
    theme: 'singleton',
    emblem: ['4H'],
    exercises: [
      {
        id: 'singleton-pays',
        line: '0 3 6S 43..AKJ42.65 6H,JH,AH,2H,3H,4H',
        right: ['4S', '3S'],
        replies: ['7H'],
      },
      {
        id: 'return-the-suit',
        line: '0 2 5C .652.JQ2.7 2C,JC,4C,KC,AS,6S,JS,5S,4D,3D,AD,5D',
        right: ['JD', 'QD', '2D'],
        tempting: ['7C'],
        replies: ['6D', '5C', '7D'],
      },
      {
        id: 'make-a-void',
        line: '0 2 7S 63.4.KJQ6542. 6C',
        right: ['4H'],
        tempting: ['6S', '3S'],
        replies: ['3C', 'AC'],
      },
      {
        id: 'void-before-points',
        line: '0 0 4H .AJQ64.K62.4 AS,QS,7S,5S,JS,KH,2S',
        right: ['4C'],
        tempting: ['KD'],
      },
      {
        id: 'no-trumps-no-use',
        line: '0 0 7D A7K32.7J..2 5D,JD,AD,2D,4D,7D,3D,QC',
        right: ['AS', '7S'],
        tempting: ['2C'],
        replies: ['4S', 'JS', '6S'],
      },
    ],
  },
  {
    theme: 'counting-trumps',
    emblem: ['KS', '6S', '2S'],
    exercises: [
      {
        id: 'all-ten-gone',
        line: '0 0 KH ..A.43 4D,2D,QD,KD,5H,2H,JH,7H,5S,4S,AS,JS,JC,AC,5C,KC,3D,QH,5D,7D,6H,AH,6S,4H,KH,QS,6D,3H',
        right: ['AD'],
        replies: ['JD', 'QC', '2S'],
      },
      {
        id: 'one-left',
        line: '0 0 2C .75.K6.K5 AS,3S,QS,2C,3C,AC,6C,QC,2H,QH,KH,AH,7C,4S,JD,4C',
        right: ['KC'],
        tempting: ['5C'],
        replies: ['3H', 'QD', 'JC'],
      },
      {
        id: 'load-by-count',
        line: '0 0 5D ..K6.76 4H,AH,2H,QH,KS,6S,AS,4S,3H,JD,6H,7H,4D,2D,3D,7D,5D,QD,AD,3C,JH,5H,3S,2S,KH,QC',
        right: ['7C'],
        tempting: ['KD', '6D'],
        replies: ['5S'],
      },
      {
        id: 'jack-on-top',
        line: '0 2 7H 6.J4.. 5D,3D,AD,2D,KS,JS,5S,AS,3H,5H,7H,AH,6D,JD,KH,4D,QS,6H,5C,2S,JC,AC,6C,KC,KD,QC,3C,7D,QD,QH',
        right: ['JH'],
        tempting: ['4H'],
        replies: ['3S'],
      },
      {
        id: 'higher-one-out',
        line: '0 1 5S Q.A6.. 3C,4C,4D,AC,AD,2D,JD,3S,7H,2H,QH,4H,AS,4S,2S,6S,7S,5S,KH,JS,JH,QC,3H,JC,5H,5D,6C,2C',
        right: ['6H'],
        tempting: ['QS'],
        replies: ['KS', 'QD', '5C'],
      },
    ],
  },
  {
    theme: 'voids',
    emblem: ['5C', 'QH'],
    exercises: [
      {
        id: 'lead-to-partner',
        line: '0 2 4H K.52.Q2.5 JD,6D,7D,AD,6C,QC,AC,2C,3C,KC,QH,4C,2S,3S,AS,4S',
        right: ['5C'],
        tempting: ['5H', '2H'],
        replies: ['JC', '4H', '7C'],
      },
      {
        id: 'seven-to-partner',
        line: '0 3 3C J..7KJ3.A QD,4D,4C,2D,AH,6H,2H,4H,AS,QS,KS,7S,3H,7H,6C,5H',
        right: ['7D'],
        tempting: ['KD', 'JD', '3D'],
        replies: ['5D', '7C', '6D'],
      },
      {
        id: 'not-into-the-void',
        line: '0 1 6S Q.A6432..74 5C,2C,AC,3S,QD,5D,3D,AD',
        right: ['AH'],
        tempting: ['7C', '4C'],
        replies: ['JH', '7H', '5H'],
      },
      {
        id: 'void-behind',
        line: '0 0 3S K532.765..K AD,JS,QD,5D,KH,AH,4H,3C,2H',
        right: ['6H', '5H'],
        replies: ['2D', 'JH'],
      },
      {
        id: 'not-even-the-ace',
        line: '0 2 2C .A64.3.AQ43 JH,3H,7C,5H,KS,4S,AS,6S,7H',
        right: ['6H', '4H'],
        replies: ['KC', 'QH'],
      },
    ],
  },
];
