import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'Without the suit, weigh the trick against the trump that it costs.',
  ideas: [
    'A trump is a chance to take one trick, so spend it on a good one. Trump an ace or a 7; think twice about a trick with no points.',
    'If an opponent has trumped, overtrump when the trick is worth it. If you cannot, you need not play a trump at all: discard.',
    'Look behind you too. If the next player also lacks the suit, a small trump only invites a bigger one.',
  ],
  exercises: {
    'trump-the-ace': {
      ask: 'Tonico opens with the A♦, and you have no diamonds. Spades are trumps.',
      right: 'Eleven points at least, and Bento almost surely has to follow. Amélia may load it too.',
      wrong: 'That lets the ace through, and Bento will load it. A trump will seldom buy more than this.',
    },
    'empty-trick': {
      ask: 'You have no clubs and you play last. Count the points on the table before you trump.',
      right: 'They win nothing, you are rid of a loser, and both your trumps wait for a trick with points.',
      tempting:
        'A trump that takes nothing of theirs, and then you must lead from your weak cards. The A♥, 7♥ and 7♦ are still to come.',
      wrong: 'Letting it go is right, but not with the jack: that turns an empty trick into 3 points.',
    },
    overtrump: {
      ask: 'Tonico has trumped Amélia’s 7♥ with the Q♠. You have no hearts either.',
      right: 'You win back 15 points, and your own 7♠ is home before the ace of trumps can catch it.',
      tempting: 'The 3 is below the queen. You lose the trick, and the guard of your 7♠ with it.',
      wrong: 'That leaves Tonico 15 points, and you hold a trump above his queen.',
    },
    'cannot-overtrump': {
      ask: 'Tonico has trumped with the 7♠. You have no diamonds, and three small trumps.',
      right:
        'It hurts, but the trick is lost. You give no points, keep your trumps, and can now trump hearts too.',
      tempting: 'That trump is below his, so it is thrown away. Nobody has to play a trump on a trump.',
      wrong: 'That adds points to a lost trick. One of your cards is worth nothing, and is no trump.',
    },
    'trump-high': {
      ask: 'Tonico leads the 7♥, and you have none. Bento, who plays next, trumped hearts in trick 5.',
      right: 'Nothing beats the ace of trumps, so the 10 points are yours, and Amélia can load them safely.',
      tempting: 'Bento has no hearts either. If he holds the J♣ or the 6♣, he overtrumps.',
      wrong: 'That puts points on a trick that they are winning, and that you could make sure of.',
    },
  },
};

export const trumpOrDiscard = inThreeLanguages(en, (or) => ({
  summary: 'Sem o naipe, pese a vaza contra o trunfo que ela custa.',
  ideas: [
    'Cada trunfo dá para levar uma vaza, por isso gaste-o numa que valha a pena. Corte um ás ou uma bisca; pense duas vezes numa vaza sem pontos.',
    `Se um adversário cortou, recorte quando a vaza compensar. Se não puder, não é obrigado a jogar trunfo: ${or('descarte', 'balde-se')}.`,
    'Pense também em quem falta jogar. Se o adversário seguinte também não tem o naipe, um trunfo baixo só chama um mais alto.',
  ],
  exercises: {
    'trump-the-ace': {
      ask: `O Tonico abre com o A♦, e ${or('você ', '')}não tem ouros. O trunfo é espadas.`,
      right:
        'São pelo menos onze pontos, e é quase certo que o Bento tem ouros. A Amélia ainda pode carregar.',
      wrong: 'Assim o ás passa, e o Bento ainda carrega. Poucas vezes um trunfo rende mais do que aqui.',
    },
    'empty-trick': {
      ask: `${or('Você não', 'Não')} tem paus, e só falta a sua carta. Antes de cortar, conte os pontos na mesa.`,
      right: `Eles não ganham nada, ${or('você se livra', 'livra-se')} de uma carta inútil, e os dois trunfos esperam por uma vaza com pontos.`,
      tempting:
        'Um trunfo que não leva nada deles, e depois tem de puxar das suas cartas fracas. Ainda faltam o A♥, o 7♥ e o 7♦.',
      wrong: 'Deixar passar está certo, mas não com o valete: uma vaza vazia passa a valer 3 pontos.',
    },
    overtrump: {
      ask: `O Tonico cortou o 7♥ da Amélia com a Q♠. ${or('Você também', 'Também')} não tem copas.`,
      right: `Recupera 15 pontos, e o seu 7♠ fica feito antes que o ás de trunfo o ${or('pegue', 'apanhe')}.`,
      tempting: 'O 3 fica abaixo da dama. Perde a vaza, e com ela a guarda do seu 7♠.',
      wrong: 'Assim deixa 15 pontos para o Tonico, e tem na mão um trunfo acima da dama dele.',
    },
    'cannot-overtrump': {
      ask: `O Tonico cortou com o 7♠. ${or('Você não', 'Não')} tem ouros, e tem três trunfos baixos.`,
      right:
        'Custa, mas a vaza está perdida. Não dá pontos, guarda os trunfos, e passa a poder cortar copas também.',
      tempting: `Esse trunfo é mais baixo do que o dele, e ${or('vai embora à toa', 'perde-se em vão')}. Ninguém é obrigado a jogar trunfo num corte.`,
      wrong: 'Assim junta pontos a uma vaza perdida. Uma das suas cartas não vale nada, e não é trunfo.',
    },
    'trump-high': {
      ask: `O Tonico puxa o 7♥, e ${or('você ', '')}não tem copas. O Bento, que joga a seguir, cortou copas na vaza 5.`,
      right: 'Nada vence o ás de trunfo: os 10 pontos são seus, e a Amélia pode carregar à vontade.',
      tempting: 'O Bento também não tem copas. Se tiver o J♣ ou o 6♣, recorta.',
      wrong: 'Assim põe pontos numa vaza que é deles, e que podia garantir.',
    },
  },
}));
