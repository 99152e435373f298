import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'Keep the 7 out of the ace’s way, and take it home when the way is clear.',
  ideas: [
    'A 7 that falls under their ace is a trick of 21 points or more for them. While the ace is out, do not lead the 7, and do not play it ahead of an opponent who may hold the ace.',
    'A small card of the same suit is its guard: it is what you play when the ace comes. Without one, the 7 is alone, and must fall.',
    'When you play last and the ace is not on the table, the danger is over for this trick. Play the 7.',
  ],
  exercises: {
    'under-the-ace': {
      ask: 'Tonico opens with the A♥, and you hold the 7♥.',
      right: 'The ace gets nothing from you, and now your 7♥ is the top heart.',
      wrong: 'That is just what Tonico hoped for: 21 points. You have three small hearts to give instead.',
    },
    'ace-behind': {
      ask: 'Tonico leads the 4♠. You hold the 7♠ and the 2♠, and the ace has not been seen.',
      right: 'Bento plays after you, and may hold the ace. Let it fall on a 2, and your 7♠ is the top spade.',
      wrong: 'Bento plays after you. About half the time he holds the ace, and takes 21 points.',
    },
    'pay-the-jack': {
      ask: 'Tonico leads a small heart, and the ace is out. This time the 7♥ is guarded only by the jack.',
      right: 'If Bento has the ace, it costs you 3 points instead of 10. A guard is worth paying for.',
      wrong: 'Saving the jack’s 3 points puts the 7’s 10 in front of Bento, who may hold the ace.',
    },
    'keep-the-guard': {
      ask: 'Trumps were led and you have none. The A♠ is still out. Which card can you spare?',
      right: 'That card had no job. The 6♠ stays, to be played when the A♠ comes.',
      tempting: 'The 6♠ has no points, but it guards the 7♠. Without it, the ace will catch the 7.',
      wrong: 'Tonico’s king is winning, so that is most likely 10 points for them.',
    },
    'seven-in-last-seat': {
      ask: 'You play last, and the A♦ is not on the table. Both your jack and your 7 would win.',
      right: 'Nobody can beat it now. Kept for later, it would meet the ace or a trump.',
      tempting: 'The jack wins, but leaves the 7♦ facing the ace. This was its one safe chance.',
      wrong: 'That loses to the queen, and wastes a trick in which the 7♦ was safe.',
    },
  },
};

export const guardingTheSeven = inThreeLanguages(en, (or) => ({
  summary: 'Tire a bisca do caminho do ás, e faça-a quando o caminho estiver livre.',
  ideas: [
    'Uma bisca que cai debaixo do ás deles é uma vaza de 21 pontos ou mais. Enquanto o ás não sair, não puxe a bisca, nem a jogue antes de um adversário que possa ter o ás.',
    'Uma carta baixa do mesmo naipe é a guarda da bisca: é ela que se joga quando o ás aparece. Sem guarda, a bisca fica seca, e cai.',
    'Quando só falta a sua carta e o ás não está na mesa, nessa vaza não há perigo. Jogue a bisca.',
  ],
  exercises: {
    'under-the-ace': {
      ask: 'O Tonico abre com o A♥, e o 7♥ está na sua mão.',
      right: 'O ás não leva nada seu, e o 7♥ passa a ser a maior de copas.',
      wrong: 'Era isso mesmo que o Tonico queria: 21 pontos. Tem três copas baixas para dar no lugar dela.',
    },
    'ace-behind': {
      ask: `O Tonico puxa o 4♠. ${or('Você tem', 'Tem')} o 7♠ e o 2♠, e o ás ainda não apareceu.`,
      right:
        'O Bento joga depois, e pode ter o ás. Se ele cair em cima de um 2, o seu 7♠ fica a maior de espadas.',
      wrong: 'O Bento ainda vai jogar. Cerca de metade das vezes tem o ás, e leva 21 pontos.',
    },
    'pay-the-jack': {
      ask: 'O Tonico puxa copas baixo, e o ás ainda não saiu. Desta vez a única guarda do 7♥ é o valete.',
      right: 'Se o Bento tiver o ás, perde 3 pontos em vez de 10. Vale a pena pagar a guarda.',
      wrong: 'Para poupar os 3 pontos do valete, põe os 10 da bisca à frente do Bento, que pode ter o ás.',
    },
    'keep-the-guard': {
      ask: `Puxaram trunfo e ${or('você ', '')}não tem nenhum. O A♠ ainda não saiu. Que carta não ${or('', 'lhe ')}faz falta?`,
      right: 'Essa carta não servia para nada. O 6♠ fica, para jogar quando vier o A♠.',
      tempting: `O 6♠ não tem pontos, mas é a guarda do 7♠. Sem ele, o ás ${or('pega', 'apanha')} a bisca.`,
      wrong: `O rei do Tonico ${or('está ganhando', 'está a ganhar')}: o mais certo é serem 10 pontos para eles.`,
    },
    'seven-in-last-seat': {
      ask: 'Só falta a sua carta, e o A♦ não está na mesa. Tanto o valete como a bisca ganham a vaza.',
      right: 'Agora ninguém a vence. Guardada para depois, a bisca ia encontrar o ás ou um trunfo.',
      tempting: 'O valete ganha, mas deixa o 7♦ à mercê do ás. Esta era a única vaza segura para a bisca.',
      wrong: 'Essa carta perde para a dama, e desperdiça uma vaza em que o 7♦ estava seguro.',
    },
  },
}));
