import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'Keep the ace back, to catch the 7.',
  ideas: [
    'An ace played on small cards wins little more than itself. If a lower card can win the trick, the ace stays behind and may catch the 7 next time. That is the passagem.',
    'In trumps there is no risk, since the ace cannot be trumped. Be patient there, above all when the dealer has shown the 7.',
    'In another suit it is a bet that the second round will go through. Make it only when you are short in the suit, so that the others are long.',
  ],
  exercises: {
    'king-first': {
      ask: 'You play last, with just the A♥ and the K♥. The 7♥ has not appeared.',
      right:
        'The king wins this one. Five hearts are still out, so the ace should win the next, perhaps with the 7 in it.',
      wrong: 'The king was enough. Now the 7♥ is the top heart, and your king is below it.',
    },
    'seven-falls': {
      ask: 'You kept the A♥ back in the first trick. Now Bento leads the 7♥, and you play last.',
      right: 'That is what the wait was for: 21 points in one trick.',
      wrong: 'There is nothing left to wait for. The 7 is on the table, and a third round would be trumped.',
    },
    'wait-in-trumps': {
      ask: 'Tonico dealt, and showed the 7♦ as trumps. Now he leads the 2♦, to tempt your ace out.',
      right:
        'Your ace plays after his 7, and cannot be trumped. While you keep it, he cannot lead the 7 safely.',
      tempting: 'That is what he wanted. Your ace takes small cards, and his 7♦ becomes the top trump.',
      wrong: 'Keeping the ace is right, but the K♦ is out and Bento may take your jack with it.',
    },
    'seven-shown': {
      ask: 'Trumps were led, and Bento plays after you. You hold the A♣ and the K♣. Where is the 7♣?',
      right:
        'Tonico showed the 7♣, and has already played. So the king is sure to win, and the ace still waits for the 7.',
      wrong: 'Bento cannot have the 7♣: it is the card that Tonico showed. Now it is above your king.',
    },
    'too-long-to-wait': {
      ask: 'You play last with the A♥ and K♥, and the 7♥ is out. But this time you hold five hearts.',
      right:
        'Only two hearts are left among three players. The next round is likely to be trumped, so the ace goes now.',
      tempting:
        'With only two hearts left outside, you would be risking 11 points on a round that is likely to be trumped.',
      wrong:
        'Count the hearts: five in your hand and three on the table. The ace may not get another chance.',
    },
  },
};

export const holdingUp = inThreeLanguages(en, (or) => ({
  summary: `Guarde o ás, para ${or('pegar', 'apanhar')} a bisca.`,
  ideas: [
    `Um ás jogado em cartas baixas ganha pouco mais do que ele próprio. Se uma carta menor chega para a vaza, o ás fica na mão e pode ${or('pegar', 'apanhar')} a bisca na volta seguinte. É a passagem.`,
    'No trunfo não há risco, porque o ás não pode ser cortado. Aí tenha paciência, sobretudo quando quem deu mostrou a bisca.',
    'Nos outros naipes, é apostar que a segunda volta passa. Só compensa quando tem poucas cartas do naipe, porque então os outros têm muitas.',
  ],
  exercises: {
    'king-first': {
      ask: 'Só falta a sua carta, e de copas tem apenas o A♥ e o K♥. O 7♥ ainda não apareceu.',
      right: `O rei ganha esta. Ainda faltam cinco copas, e o ás deve ganhar a próxima, talvez ${or('levando a bisca', 'com a bisca lá dentro')}.`,
      wrong: 'O rei chegava. Agora o 7♥ é a maior de copas, e o seu rei fica por baixo.',
    },
    'seven-falls': {
      ask: `${or('Você guardou', 'Guardou')} o A♥ na primeira vaza. Agora o Bento puxa o 7♥, e só falta a sua carta.`,
      right: 'Foi para isto que esperou: 21 pontos numa só vaza.',
      wrong: `Já não há ${or('por que', 'razão para')} esperar. A bisca está na mesa, e a terceira volta seria cortada.`,
    },
    'wait-in-trumps': {
      ask: 'O Tonico deu, e mostrou o 7♦ como trunfo. Agora puxa o 2♦, para ver se o seu ás sai.',
      right: `O seu ás joga depois da bisca dele, e não pode ser cortado. Enquanto o guardar, ele ${or('não pode puxar a bisca', 'não a pode puxar')}.`,
      tempting: 'Era o que ele queria. O seu ás leva cartas baixas, e o 7♦ dele fica o maior trunfo.',
      wrong: 'Faz bem em guardar o ás, mas o K♦ ainda não saiu, e o Bento pode levar o seu valete com ele.',
    },
    'seven-shown': {
      ask: `Puxaram trunfo, e o Bento ainda vai jogar. ${or('Você tem', 'Tem')} o A♣ e o K♣. Onde está o 7♣?`,
      right: `O Tonico mostrou o 7♣, e já jogou. O rei ganha ${or('com', 'de')} certeza, e o ás continua à espera da bisca.`,
      wrong: 'O Bento não pode ter o 7♣: é a carta que o Tonico mostrou. Agora ela fica acima do seu rei.',
    },
    'too-long-to-wait': {
      ask: 'Só falta a sua carta, com o A♥ e o K♥, e o 7♥ por sair. Mas desta vez tem cinco copas.',
      right:
        'Sobram só duas copas para três jogadores. A próxima volta deve ser cortada, por isso o ás sai já.',
      tempting: `Com só duas copas fora, ${or('estaria arriscando', 'estaria a arriscar')} 11 pontos numa volta que deve ser cortada.`,
      wrong: 'Conte as copas: cinco na sua mão e três na mesa. O ás pode não ter outra vez.',
    },
  },
}));
