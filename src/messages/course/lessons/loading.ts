import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'Put points on your partner’s trick, but only when it will hold.',
  ideas: [
    'Your partner’s tricks are yours. When one is safe, load it: play a card with points, above all one that would never win a trick by itself.',
    'A trick is safe when you play last, or when your partner has played the top trump. An ace on the first round of its suit is safe enough.',
    'If an opponent is still to play and may hold a higher card, or is known to lack the suit, keep your points.',
  ],
  exercises: {
    'king-on-the-ace': {
      ask: 'Amélia’s A♣ has won this trick. What do you add to it?',
      right: 'The 7♣ is still out, so the king would hardly win by itself. Here its 4 points are safe.',
      wrong: 'A safe trick is the moment to be generous. Kept back, your king will meet the 7♣ or a trump.',
    },
    'partner-trumped': {
      ask: 'Amélia has trumped with the Q♠, and you play last. The A♣ is still out.',
      right: 'Ten points saved from the ace, on a trick that nobody can take from you.',
      wrong: 'Two points, when you could have banked ten. Now the 7♣ is alone, with the ace still out.',
    },
    'seven-on-the-ace': {
      ask: 'Amélia opens with the A♦. You hold four diamonds, and Bento plays after you.',
      right: 'Four diamonds are unseen, so Bento very likely has one. A second round would be far less safe.',
      tempting: 'Better than nothing, but it leaves the 7♦ for a second round, with only three diamonds out.',
      wrong: 'An ace on the first round nearly always holds. It is the best ride that your points will get.',
    },
    'not-safe-yet': {
      ask: 'Amélia’s K♦ is winning for now. Bento plays last, and the A♦ has not been seen.',
      right: 'Winning for now is not safe. Bento probably holds the ace, and it gets nothing from you.',
      wrong:
        'Amélia would hardly lead the king if she had the ace. Bento probably has it, and takes 25 points.',
    },
    'load-another-suit': {
      ask: 'Amélia has played the ace of trumps, and you have none. You may play any card.',
      right: 'You can load from any suit. The A♥ is still out, so this is the 7’s best way home.',
      wrong: 'That adds nothing to the safest trick there is, and your 7♥ is still in danger from the ace.',
    },
  },
};

export const loading = inThreeLanguages(en, (or) => ({
  summary: 'Ponha pontos na vaza do parceiro, mas só quando ela está segura.',
  ideas: [
    'As vazas do parceiro são suas. Quando uma está segura, carregue: jogue uma carta com pontos, sobretudo uma que sozinha nunca ganharia uma vaza.',
    'A vaza está segura quando só falta a sua carta, ou quando o parceiro jogou o maior trunfo. Um ás na primeira volta do naipe também costuma bastar.',
    'Se ainda falta jogar um adversário que pode ter carta maior, ou que já mostrou não ter o naipe, guarde os pontos.',
  ],
  exercises: {
    'king-on-the-ace': {
      ask: `O A♣ da Amélia já ganhou esta vaza. ${or('O que você põe nela', 'O que lhe junta')}?`,
      right:
        'O 7♣ ainda não saiu, e o rei dificilmente ganharia sozinho. Aqui os 4 pontos dele ficam seguros.',
      wrong: 'Vaza segura é para carregar. Se ficar na mão, o seu rei vai encontrar o 7♣ ou um trunfo.',
    },
    'partner-trumped': {
      ask: 'A Amélia cortou com a Q♠, e só falta a sua carta. O A♣ ainda não saiu.',
      right: `São dez pontos salvos do ás, numa vaza que ${or('ninguém mais tira de vocês', 'já ninguém vos tira')}.`,
      wrong: 'Dois pontos, quando podia guardar dez. E o 7♣ fica seco, com o ás ainda por sair.',
    },
    'seven-on-the-ace': {
      ask: `A Amélia abre com o A♦. ${or('Você tem', 'Tem')} quatro ouros, e o Bento ainda vai jogar.`,
      right: 'Faltam ver quatro ouros, e o Bento deve ter algum. Uma segunda volta seria bem menos segura.',
      tempting:
        'É melhor do que nada, mas deixa o 7♦ para a segunda volta, quando já quase ninguém terá ouros.',
      wrong: 'Um ás na primeira volta passa quase sempre. Os seus pontos não vão ter vaza melhor.',
    },
    'not-safe-yet': {
      ask: 'Por enquanto ganha o K♦ da Amélia. O Bento é o último, e o A♦ ainda não apareceu.',
      right: 'Ganhar por enquanto não é estar segura. O ás deve estar com o Bento, e não leva nada seu.',
      wrong:
        'A Amélia dificilmente puxaria o rei se tivesse o ás. Deve estar com o Bento, que leva 25 pontos.',
    },
    'load-another-suit': {
      ask: `A Amélia jogou o ás de trunfo, e ${or('você ', '')}não tem nenhum. Pode jogar qualquer carta.`,
      right:
        'Pode carregar com qualquer naipe. O A♥ ainda não saiu, e esta é a melhor forma de salvar a bisca.',
      wrong: 'Assim não junta nada à vaza mais segura que há, e o seu 7♥ continua à mercê do ás.',
    },
  },
}));
