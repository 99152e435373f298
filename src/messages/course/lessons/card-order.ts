import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'Which card beats which, what each is worth, and the 61 points that win.',
  ideas: [
    'In every suit the order is A, 7, K, J, Q, 6, 5, 4, 3, 2. Two things surprise a newcomer: the 7 comes second, and the jack beats the queen.',
    'The ace is worth 11, the 7 is worth 10, the king 4, the jack 3 and the queen 2. The other cards are worth nothing. Of the deck’s 120 points, 84 are in the aces and sevens.',
    'Points win the deal, not tricks: 61 win a game, and 91 win two. Your partner is Amélia, opposite you, and her tricks are yours too.',
  ],
  exercises: {
    'seven-over-king': {
      ask: 'You play last, and Tonico’s K♥ is winning. Take the trick.',
      right: 'The 7 is second only to the ace. It beats the king, and brings its own 10 points home.',
      wrong: 'That card is below the king. Only two cards of a suit are above it, and you hold one.',
    },
    'jack-over-queen': {
      ask: 'Bento led the Q♦, and nobody has beaten it. Can you?',
      right: 'In Sueca the jack beats the queen. Five points that would have been hard to win later.',
      wrong: 'The 4 leaves the trick to Bento. Remember the order: king, jack, queen.',
    },
    'ace-over-seven': {
      ask: 'Tonico has played the 7♥. Which of your hearts beats it?',
      right: 'Only the ace beats a 7, and together they are worth 21 points: a third of what you need.',
      tempting: 'The king looks higher, but the 7 beats it. That is four more points for them.',
      wrong: 'That leaves them a 7, and you hold the one card that takes it.',
    },
    'give-nothing': {
      ask: 'Nothing you can play beats Tonico’s A♥. Give them as little as you can.',
      right: 'From the 6 down, a card is worth nothing. Those are the ones for their tricks.',
      tempting: 'A 7 looks like a small card, but it is worth 10 points.',
      wrong: 'The jack is worth 3 points, and you have a card that is worth none.',
    },
    'sixty-one': {
      ask: 'You have 54 points, and Amélia’s trump is taking this trick. Win the deal now.',
      right: '54, the king’s 4 and the jack’s 3 make 61. Whatever happens next, the deal is yours.',
      wrong: 'That makes only 58, and there may be no other chance. Count again.',
    },
  },
};

export const cardOrder = inThreeLanguages(en, (or) => ({
  summary: 'Que carta vence qual, quanto vale cada uma, e os 61 pontos que ganham.',
  ideas: [
    'Em todos os naipes a ordem é A, 7, K, J, Q, 6, 5, 4, 3, 2. Duas coisas surpreendem quem começa: o 7, a bisca, vem em segundo, e o valete vence a dama.',
    'O ás vale 11, a bisca 10, o rei 4, o valete 3 e a dama 2. As outras cartas não valem nada. Dos 120 pontos do baralho, 84 estão nos ases e nas biscas.',
    'O que ganha a mão são os pontos, e não as vazas: 61 valem um jogo, e 91 valem dois. A sua parceira é a Amélia, à sua frente, e as vazas dela também são suas.',
  ],
  exercises: {
    'seven-over-king': {
      ask: `Só falta a sua carta, e o K♥ do Tonico ${or('está ganhando', 'está a ganhar')}. Leve a vaza.`,
      right: 'Acima da bisca só há o ás. Ela vence o rei, e ainda leva os seus 10 pontos para o monte.',
      wrong: 'Essa carta fica abaixo do rei. Só há duas acima dele em cada naipe, e uma está na sua mão.',
    },
    'jack-over-queen': {
      ask: 'O Bento puxou a Q♦, e ninguém a cobriu. Consegue ganhar a vaza?',
      right: 'Na Sueca o valete vence a dama. São cinco pontos que mais tarde seriam difíceis de fazer.',
      wrong: 'O 4 deixa a vaza para o Bento. Lembre-se da ordem: rei, valete, dama.',
    },
    'ace-over-seven': {
      ask: 'O Tonico jogou o 7♥. Qual das suas copas vence essa carta?',
      right: 'Só o ás vence a bisca, e juntos valem 21 pontos: um terço do que é preciso.',
      tempting: 'O rei parece mais alto, mas a bisca vence o rei. São mais quatro pontos para eles.',
      wrong: 'Assim eles ficam com uma bisca, e a única carta que a vence está na sua mão.',
    },
    'give-nothing': {
      ask: 'Nenhuma das suas copas vence o A♥ do Tonico. Dê o mínimo possível.',
      right: 'Do 6 para baixo, as cartas não valem nada. São essas que se dão nas vazas deles.',
      tempting: 'O 7 parece uma carta baixa, mas é a bisca: vale 10 pontos.',
      wrong: 'O valete vale 3 pontos, e na sua mão há uma carta que não vale nenhum.',
    },
    'sixty-one': {
      ask: 'Vocês têm 54 pontos, e o trunfo da Amélia leva esta vaza. Ganhe já a mão.',
      right: '54, mais 4 do rei e 3 do valete, são 61. Aconteça o que acontecer, a mão está ganha.',
      wrong: 'Assim ficam só com 58, e pode não haver outra oportunidade. Conte de novo.',
    },
  },
}));
