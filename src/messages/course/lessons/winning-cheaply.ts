import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'Win with the card that you will miss least.',
  ideas: [
    'When you play last, you know just what it takes to win. Spend no more than that, and your high cards win another trick each.',
    'This matters most in trumps, which nobody can trump: the top trump wins whenever you play it, so save it for a rich trick.',
    'Cheap does not always mean low. A trump with points that could be caught later is the one to spend first.',
  ],
  exercises: {
    'jack-is-enough': {
      ask: 'Trumps were led, and Tonico’s Q♠ is winning. You play last.',
      right: 'The jack is enough, and the ace stays behind to catch the 7♠ or the K♠.',
      tempting: 'The ace wins only 2 points of theirs. It would win at any time, and the jack will not.',
      wrong: 'That gives up a trick that you could win without touching the ace.',
    },
    'small-trump': {
      ask: 'There are 18 points on the table. You have no hearts, and you play last.',
      right: 'Any trump wins here, so the smallest does. The A♠ will win a trick of its own.',
      tempting: 'Nobody plays after you, so the 6♠ would have won too. Now it may never win a trick.',
      wrong: 'That leaves Bento 18 points, and you have trumps.',
    },
    'overtrump-cheaply': {
      ask: 'Tonico has trumped Amélia’s king with the 3♠. The A♠ has gone, and you play last.',
      right: 'The 6 beats the 3, and your 7♠ remains the top trump, over their king and queen.',
      tempting:
        'With the ace gone, the 7♠ is in no danger. Spent here, it leaves you a 6 below the K♠ and the Q♠.',
      wrong: 'That adds points to Tonico’s trick, when you could take it from him.',
    },
    'already-ours': {
      ask: 'Hearts are trumps, and Amélia’s Q♥ is winning. You play last, with the A♥ and the 6♥.',
      right: 'The cheapest win is your partner’s. The ace of trumps needs no saving: it cannot be lost.',
      wrong: 'You overtook your own partner. The ace of trumps could have taken one of their tricks instead.',
    },
    'spend-the-seven': {
      ask: 'You will trump Bento’s 7♦, in last seat. Your trumps are the 7♣ and the 3♣, and the ace is out.',
      right: 'Here the 7 is the cheap one: its 10 points are safe now, and the ace can only catch a 3.',
      tempting: 'That wins, but leaves the 7♣ alone, for the ace of trumps to catch.',
      wrong: 'That leaves them 14 points that either of your trumps would take.',
    },
  },
};

export const winningCheaply = inThreeLanguages(en, (or) => ({
  summary: `Ganhe com a carta que menos falta ${or('', 'lhe ')}vai fazer.`,
  ideas: [
    'Quem joga por último sabe exatamente o que é preciso para ganhar. Não gaste mais do que isso, e cada carta alta ainda ganha outra vaza.',
    'Isto conta sobretudo nos trunfos, que ninguém pode cortar: o maior trunfo ganha sempre, por isso guarde-o para uma vaza rica.',
    `Barato nem sempre quer dizer baixo. Um trunfo com pontos, que mais tarde podia ser ${or('pego', 'apanhado')}, é o primeiro a gastar.`,
  ],
  exercises: {
    'jack-is-enough': {
      ask: `Puxaram trunfo, e a Q♠ do Tonico ${or('está ganhando', 'está a ganhar')}. Só falta a sua carta.`,
      right: `O valete chega, e o ás fica na mão para ${or('pegar', 'apanhar')} o 7♠ ou o K♠.`,
      tempting: `O ás ganha só 2 pontos deles. Ele ganharia em qualquer ${or('momento', 'altura')}, e o valete não.`,
      wrong: 'Assim entrega uma vaza que podia ganhar sem tocar no ás.',
    },
    'small-trump': {
      ask: `Há 18 pontos na mesa. ${or('Você não', 'Não')} tem copas, e só falta a sua carta.`,
      right: 'Aqui qualquer trunfo ganha, por isso basta o mais baixo. O A♠ ainda vai ganhar outra vaza.',
      tempting: 'Ninguém joga depois, e o 6♠ também ganhava. Agora pode nunca chegar a fazer uma vaza.',
      wrong: 'Assim deixa 18 pontos para o Bento, com trunfos na mão.',
    },
    'overtrump-cheaply': {
      ask: 'O Tonico cortou o rei da Amélia com o 3♠. O A♠ já saiu, e só falta a sua carta.',
      right: `O 6 vence o 3, e o seu 7♠ continua ${or('sendo', 'a ser')} o maior trunfo, acima do rei e da dama.`,
      tempting: 'Saído o ás, o 7♠ não corre perigo. Se o gastar aqui, fica com um 6 abaixo do K♠ e da Q♠.',
      wrong: 'Assim junta pontos à vaza do Tonico, quando podia ficar com ela.',
    },
    'already-ours': {
      ask: `O trunfo é copas, e a Q♥ da Amélia ${or('está ganhando', 'está a ganhar')}. Só falta a sua carta: o A♥ ou o 6♥.`,
      right: `A vaza mais barata é a que a parceira ganha. O ás de trunfo não precisa ${or('', 'de ')}ser salvo: nunca se perde.`,
      wrong: `${or('Você cobriu', 'Cobriu')} a própria parceira. O ás de trunfo podia levar uma vaza deles.`,
    },
    'spend-the-seven': {
      ask: 'Vai cortar o 7♦ do Bento, e ninguém joga depois. Os seus trunfos são o 7♣ e o 3♣, e o ás ainda não saiu.',
      right: 'Aqui a carta barata é a bisca: os 10 pontos dela ficam seguros, e para o ás só sobra um 3.',
      tempting: 'Ganha a vaza, mas deixa o 7♣ seco, à espera do ás de trunfo.',
      wrong: 'Assim deixa para eles 14 pontos que qualquer dos seus trunfos levava.',
    },
  },
}));
