import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'Remember who did not follow: lead to your partner’s void, and away from theirs.',
  ideas: [
    'A player who does not follow suit has none of it for the rest of the deal. It is the surest thing that you will learn about another hand, so remember it.',
    'If it is your partner, lead that suit: they trump, and the opponents must follow with whatever they hold.',
    'If it is an opponent who may still have trumps, your high cards in that suit are no longer winners. Keep them out of the trick until the trumps have gone.',
  ],
  exercises: {
    'lead-to-partner': {
      ask: 'You lead, with a poor hand. But look at what Amélia did in trick 3.',
      right:
        'She has no clubs, so she can trump again. The 7♣ and the J♣ are with the opponents, who must follow.',
      tempting: 'A lead of trumps takes one of Amélia’s, and she has a better use for them.',
      wrong:
        'Higher cards of that suit are out, and nothing says that Amélia holds them. Which suit can she trump?',
    },
    'seven-to-partner': {
      ask: 'Amélia trumped diamonds in the first trick. You lead, and the A♦ is still out.',
      right:
        'For once, lead the 7 with the ace out. Amélia trumps, so its 10 points are saved, and the ace may fall too.',
      tempting: 'The right suit, but Amélia’s trumps will not last. Send your most valuable diamond first.',
      wrong: 'That wastes a lead, and you may not get many. Amélia is waiting to trump a diamond.',
    },
    'not-into-the-void': {
      ask: 'The A♣ has gone, so you hold two top cards: the 7♣ and the A♥. What happened in trick 1?',
      right: 'Bento trumps clubs, but nobody has failed in hearts. Cash the winner that can still win.',
      tempting: 'Bento trumped the very first club. He will very likely trump this one too.',
      wrong: 'You are right to keep off clubs, but that gives up the lead with an ace still to cash.',
    },
    'void-behind': {
      ask: 'Tonico leads hearts, and your 7♥ is now the top one. But think back to Bento’s card in trick 2.',
      right: 'Bento has no hearts, and plays after you. You give him nothing worth a trump.',
      wrong:
        'Bento discarded on hearts only because his partner was winning. He will not let 10 points by if he has a trump.',
    },
    'not-even-the-ace': {
      ask: 'Tonico leads the 7♥, right into your ace. Too good to be true? Look at trick 1.',
      right:
        'Bento trumps hearts, and Tonico knows it. They will probably get the 7, but not your ace with it.',
      wrong: 'It was bait. Bento trumped hearts in trick 1, and can now take 21 points at once.',
    },
  },
};

export const voids = inThreeLanguages(en, (or) => ({
  summary: 'Lembre-se de quem falhou: puxe para o corte do parceiro, e fuja do corte deles.',
  ideas: [
    `Quem não ${or('segue', 'assiste a')} um naipe não o tem ${or('até o', 'até ao')} fim da mão. É a informação mais certa que vai ter sobre as cartas dos outros, por isso não a esqueça.`,
    'Se for o parceiro, puxe esse naipe: ele corta, e os adversários têm de dar o que tiverem.',
    'Se for um adversário que ainda pode ter trunfos, as suas cartas altas desse naipe deixam de ser vazas. Não as ponha na mesa enquanto houver trunfos.',
  ],
  exercises: {
    'lead-to-partner': {
      ask: 'É a sua vez de puxar, com cartas fracas. Mas veja o que a Amélia fez na vaza 3.',
      right: `Ela não tem paus, e pode voltar a cortar. O 7♣ e o J♣ estão com os adversários, que ${or('são obrigados a jogá-los', 'têm de os dar')}.`,
      tempting: `Puxar trunfo tira um ${or('da', 'à')} Amélia, que tem melhor uso para eles.`,
      wrong:
        'Faltam sair cartas maiores desse naipe, e nada diz que são da Amélia. Que naipe é que ela corta?',
    },
    'seven-to-partner': {
      ask: 'A Amélia cortou ouros na primeira vaza. É a sua vez de puxar, e o A♦ ainda não saiu.',
      right: `Desta vez ${or('se puxa', 'puxa-se')} a bisca com o ás por sair. A Amélia corta, salva os 10 pontos, e o ás ainda pode cair.`,
      tempting:
        'O naipe está certo, mas os trunfos da Amélia não duram sempre. Mande primeiro o ouro que mais vale.',
      wrong: 'Assim desperdiça a puxada, e pode não ter muitas mais. A Amélia está à espera de cortar ouros.',
    },
    'not-into-the-void': {
      ask: `O A♣ já saiu, e ${or('você ', '')}tem duas cartas firmes: o 7♣ e o A♥. O que aconteceu na vaza 1?`,
      right: `O Bento corta paus, mas em copas ${or('ninguém falhou ainda', 'ainda ninguém falhou')}. Faça a carta que ainda pode passar.`,
      tempting: 'O Bento cortou logo a primeira de paus. O mais certo é cortar esta também.',
      wrong: 'Faz bem em fugir de paus, mas assim larga a vez com um ás por fazer.',
    },
    'void-behind': {
      ask: 'O Tonico puxa copas, e o seu 7♥ já é a maior. Mas lembre-se da carta do Bento na vaza 2.',
      right: `O Bento não tem copas, e joga a seguir. Assim ${or('ele não recebe', 'não lhe dá')} nada que valha um trunfo.`,
      wrong:
        'O Bento só não cortou copas porque a vaza era do parceiro. Se tiver trunfo, não deixa passar 10 pontos.',
    },
    'not-even-the-ace': {
      ask: `O Tonico puxa o 7♥, ${or('bem', 'mesmo')} para o seu ás. Bom demais para ser verdade? Veja a vaza 1.`,
      right:
        'O Bento corta copas, e o Tonico sabe disso. Eles devem ficar com a bisca, mas não com o seu ás.',
      wrong: `Era ${or('uma isca', 'um isco')}. O Bento cortou copas na vaza 1, e agora pode levar 21 pontos de uma vez.`,
    },
  },
}));
