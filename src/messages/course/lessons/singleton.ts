import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'One card of a suit is one step from trumping it.',
  ideas: [
    'A singleton is your only card of a suit. Once it is gone you can trump that suit, and your small trumps can win tricks that they never would by rank.',
    'With a few trumps, a small singleton is a fair lead, and the best of discards. When your partner leads a small card and you win, think of leading the suit back.',
    'It all depends on having trumps. Without them, a singleton is just a small card.',
  ],
  exercises: {
    'singleton-pays': {
      ask: 'You opened with your only heart. Amélia won, and has led hearts back. Finish the plan.',
      right: 'That is why you led it. A tiny trump wins, and Bento may have to give it the 7♥.',
      wrong:
        'The trick looks empty, but Bento plays last and the 7♥ and K♥ are out. Your small trumps have no better use.',
    },
    'return-the-suit': {
      ask: 'Amélia led the 4♦, and you won with the ace. Why might she have led such a small card?',
      right:
        'Only three diamonds are out, and hers may well have been a singleton. If so, she trumps, and may catch the 7♦.',
      tempting: 'The A♣ is still out, and a lead of trumps takes away one that Amélia wants to trump with.',
      wrong: 'That opens a suit in which you have nothing. Give Amélia the chance that she asked for.',
    },
    'make-a-void': {
      ask: 'Tonico opens with a small club, and you have none. The trick is empty, and Amélia plays last.',
      right:
        'With the singleton gone, your two trumps wait for either clubs or hearts, and the A♥ is still to come.',
      tempting: 'One of only two trumps, on a trick with no points that Amélia may win anyway.',
      wrong:
        'With seven diamonds, one fewer changes nothing. Another discard gives you a second suit to trump.',
    },
    'void-before-points': {
      ask: 'Amélia has trumped, and the trick is yours. You have no spades, five trumps and a single club.',
      right:
        'Clubs have not been led, so the A♣ and 7♣ are both out. Now you can trump the very first round.',
      tempting: 'The king banks 4 points. But with five trumps, being able to trump the A♣ is worth more.',
      wrong: 'That gains nothing on a trick already won. Use it to be rid of a whole suit.',
    },
    'no-trumps-no-use': {
      ask: 'You lead. You have a single club, and no trumps.',
      right:
        'With nothing to trump with, the singleton is no plan. Take a top spade while the others may still follow.',
      tempting: 'And then trump with what? That gives up the lead, and your A♠ and 7♠ may never be made.',
      wrong:
        'Without trumps you may not lead again. Start with one of the two big cards that are sure to be highest.',
    },
  },
};

export const singleton = inThreeLanguages(en, (or) => ({
  summary: `Com uma só carta de um naipe, falta um passo para ${or('cortar', 'o cortar')}.`,
  ideas: [
    'Uma carta seca é a única que tem de um naipe. Assim que ela sai, já pode cortar esse naipe, e os seus trunfos baixos ganham vazas que de outra forma nunca ganhariam.',
    `Com alguns trunfos, uma seca baixa é boa carta para puxar, e a melhor para ${or('descartar', 'se baldar')}. Quando o parceiro puxa uma carta baixa e a vaza fica ${or('com você', 'consigo')}, pense em voltar ao naipe.`,
    'Tudo isto depende de ter trunfos. Sem eles, uma seca é só uma carta baixa.',
  ],
  exercises: {
    'singleton-pays': {
      ask: `${or('Você abriu', 'Abriu')} com a sua seca de copas. A Amélia ganhou e voltou ao naipe. Termine o plano.`,
      right: 'Foi para isto que a puxou. Um trunfo mínimo ganha a vaza, e o Bento pode ter de largar o 7♥.',
      wrong:
        'A vaza parece vazia, mas falta o Bento, e ainda há o 7♥ e o K♥. Os seus trunfos baixos não terão melhor uso.',
    },
    'return-the-suit': {
      ask: `A Amélia puxou o 4♦, e ${or('você ganhou', 'a vaza foi sua,')} com o ás. ${or('Por que', 'Porque')} terá ela puxado uma carta tão baixa?`,
      right: `Só faltam três ouros, e o dela pode bem ter sido uma seca. Se foi, ela corta, e pode ${or('pegar', 'apanhar')} o 7♦.`,
      tempting: `O A♣ ainda não saiu, e puxar trunfo tira ${or('da', 'à')} Amélia um dos que ela quer para cortar.`,
      wrong: 'Assim abre um naipe em que não tem nada. Dê à Amélia o corte que ela pediu.',
    },
    'make-a-void': {
      ask: `O Tonico abre com paus baixo, e ${or('você ', '')}não tem nenhum. A vaza está vazia, e a Amélia é a última.`,
      right:
        'Sem a seca, os seus dois trunfos ficam à espera de paus ou de copas, e o A♥ ainda está por sair.',
      tempting: 'É um dos seus dois trunfos, numa vaza sem pontos que a Amélia ainda pode ganhar.',
      wrong:
        'Com sete ouros, um a menos não muda nada. Há outra carta que lhe dá um segundo naipe para cortar.',
    },
    'void-before-points': {
      ask: `A Amélia cortou, e a vaza está ganha. ${or('Você não', 'Não')} tem espadas, tem cinco trunfos e uma seca de paus.`,
      right: `${or('Ninguém puxou paus ainda', 'Ainda ninguém puxou paus')}: faltam o A♣ e o 7♣. Agora pode cortar logo a primeira volta.`,
      tempting: 'O rei garante 4 pontos. Mas, com cinco trunfos, poder cortar o A♣ vale mais.',
      wrong: 'Isso não rende nada numa vaza já ganha. Aproveite-a para ficar sem um naipe.',
    },
    'no-trumps-no-use': {
      ask: 'É a sua vez de puxar. Tem uma seca de paus, e nenhum trunfo.',
      right:
        'Sem trunfos para cortar, a seca não é plano nenhum. Faça uma espada alta enquanto os outros ainda devem ter.',
      tempting: 'E depois corta com quê? Assim larga a vez, e o A♠ e o 7♠ podem ficar por fazer.',
      wrong:
        'Sem trunfos, pode não voltar a puxar. Comece por uma das duas cartas gordas que ninguém cobre no naipe.',
    },
  },
}));
