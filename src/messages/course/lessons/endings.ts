import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'Near the end, play for 30, 61 or 91, not for the most points.',
  ideas: [
    'Games are won at a few lines, and points between them change nothing. 61 win a game and 91 win two. When you are losing, 30 save the second game, and one trick with points saves the bandeira.',
    'In the last three tricks, work out how far the next line is. If a card reaches it for certain, play it, whatever the usual advice says.',
    'If none does, work out which cards are left. The last trick is often the richest, since everybody has been saving something.',
  ],
  exercises: {
    'make-sure': {
      ask: 'You have 58 points. Trumps were led, you play last, and either of yours wins this empty trick.',
      right: 'The king’s own 4 points make 62. This is no time to win cheaply: the A♣ and 7♣ are still out.',
      wrong: 'You win the trick and stay on 58. With the A♣ and 7♣ out, that may have been your last.',
    },
    'ninety-one': {
      ask: 'You have 76 points, so the deal is won, and Amélia is taking this trick. Is there more to play for?',
      right: '76, the 13 on the table and your jack make 92: two games instead of one.',
      wrong: 'That makes 89, two short of the double game, and the last trick will hardly be yours.',
    },
    thirty: {
      ask: 'They have won the deal, and you have 18 points. Your 7♣ and your K♣ both beat Bento’s jack.',
      right:
        '18, the jack and your 7 make 31. They can no longer reach 91, so you lose one game instead of two.',
      wrong: 'That makes only 25, and leaves the 7♣ facing the ace. You need 30 to save the second game.',
    },
    'no-bandeira': {
      ask: 'They have taken all seven tricks so far. What is left to play for?',
      right: 'One trick is the difference between losing two games and losing four, which is a whole match.',
      wrong: 'That was probably your last chance of a trick. A bandeira costs four games.',
    },
    'the-richer-trick': {
      ask: 'You have 37 points, and the ace of trumps will win one of the last two tricks. Which? Both red sevens are out.',
      right: 'You give up this trick, and the ace takes both sevens in the last: 31 points, for 68 in all.',
      wrong: 'That makes 55, and the last trick, with both sevens in it, is theirs.',
    },
  },
};

export const endings = inThreeLanguages(en, (or) => ({
  summary: 'Perto do fim, jogue para os 30, os 61 ou os 91, e não para fazer mais pontos.',
  ideas: [
    `Os jogos ${or('se decidem', 'decidem-se')} em poucas marcas, e os pontos entre elas não mudam nada. 61 ganham um jogo, e 91 ganham dois. Para quem ${or('está perdendo', 'está a perder')}, 30 evitam o segundo jogo, e uma vaza com pontos evita a bandeira.`,
    'Nas três últimas vazas, veja quanto falta para a próxima marca. Se uma carta chega lá com certeza, jogue-a, digam o que disserem as outras lições.',
    `Se nenhuma chega, veja que cartas faltam. A última vaza é muitas vezes a mais rica, porque todos ${or('vinham guardando', 'andaram a guardar')} alguma coisa.`,
  ],
  exercises: {
    'make-sure': {
      ask: 'Vocês têm 58 pontos. Puxaram trunfo, só falta a sua carta, e qualquer dos seus ganha esta vaza vazia.',
      right: 'Os 4 pontos do próprio rei fazem 62. Não é hora de ganhar barato: ainda faltam o A♣ e o 7♣.',
      wrong: 'Ganha a vaza e continua com 58. Com o A♣ e o 7♣ por sair, pode ter sido a última.',
    },
    'ninety-one': {
      ask: 'Vocês têm 76 pontos, a mão está ganha, e a Amélia leva esta vaza. Ainda há alguma coisa em jogo?',
      right: '76, mais os 13 da mesa e o seu valete, são 92: dois jogos em vez de um.',
      wrong: 'Assim são 89, a dois pontos do segundo jogo, e a última vaza deve ser deles.',
    },
    thirty: {
      ask: 'Eles já ganharam a mão, e vocês têm 18 pontos. Tanto o 7♣ como o K♣ vencem o valete do Bento.',
      right:
        '18, mais o valete e a sua bisca, são 31. Eles já não chegam aos 91, e levam um jogo em vez de dois.',
      wrong: `Assim são só 25, e o 7♣ fica à mercê do ás. ${or('É preciso fazer', 'São precisos')} 30 para evitar o segundo jogo.`,
    },
    'no-bandeira': {
      ask: 'Eles fizeram as sete vazas até aqui. O que é que ainda se pode salvar?',
      right: 'Uma vaza é a diferença entre perder dois jogos e perder quatro, que é uma partida inteira.',
      wrong: 'Era talvez a última oportunidade de fazer uma vaza. Uma bandeira custa quatro jogos.',
    },
    'the-richer-trick': {
      ask: 'Vocês têm 37 pontos, e o ás de trunfo ganha uma das duas últimas vazas. Qual? Faltam as duas biscas vermelhas.',
      right: 'Entrega esta vaza, e na última o ás leva as duas biscas: 31 pontos, 68 ao todo.',
      wrong: 'Assim são 55, e a última vaza, com as duas biscas, é deles.',
    },
  },
}));
