import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'Lead trumps to protect your winners, and know when to stop.',
  ideas: [
    'Each lead of trumps takes one from everybody who has any. Once the opponents have none, your aces and sevens cannot be trumped.',
    'Draw trumps when you hold many, or the top ones, and have winners to protect. With only one or two, keep them for trumping.',
    'Your partner must follow too. When both opponents have shown that they have no trumps, stop: another round hurts only your own side.',
  ],
  exercises: {
    'long-and-strong': {
      ask: 'You open, with five trumps headed by the top three, and the A♥.',
      right:
        'The others hold just five trumps. Two or three rounds take them all, and your ace and small trumps win in peace.',
      tempting:
        'That will probably win, but there is no hurry. After the trumps it is certain, and Amélia may be able to load it.',
      wrong:
        'That may give up the lead, and lets them use their trumps. You can take those away without losing a trick.',
    },
    'short-in-trumps': {
      ask: 'You open with three aces. Clubs are trumps, and you have only two of them, and no hearts.',
      right: 'Eight trumps are out, too many to draw. Cash your side aces, and keep both trumps for hearts.',
      tempting:
        'With two trumps you cannot draw their eight. You only lose your own chances to trump hearts.',
      wrong: 'That risks the lead while your aces are still safe to cash.',
    },
    'draw-then-cash': {
      ask: 'Your 7♣ is the top club, but Tonico trumped clubs in trick 1, with the 7♠. You lead.',
      right:
        'Your two trumps are the highest left. Each round wins, and may take Tonico’s last before you try the 7♣.',
      tempting: 'Tonico has no clubs, and may well have another trump. Go after it first.',
      wrong: 'The A♦ is out, so that gives up the lead with their trumps still in place.',
    },
    'only-theirs': {
      ask: 'Amélia has no trumps, so the 7♣, J♣ and Q♣ are all with the opponents. You hold two side winners.',
      right: 'The ace takes only their trumps, each with points in it, and Amélia is free to load.',
      tempting:
        'It is the top of its suit, but it can be trumped: Tonico has no hearts, and only two spades are out.',
      wrong: 'That card can be beaten, and then their trumps are still there. One lead is sure to win.',
    },
    'time-to-stop': {
      ask: 'Two trumps are still out. See who did not follow trumps in tricks 1 and 4, and then lead.',
      right:
        'Both trumps are Amélia’s, so the job is done. The A♥ has gone, and no opponent can trump your 7♥.',
      tempting: 'Neither opponent has a trump. That draws only Amélia’s, and makes one trick out of two.',
      wrong:
        'Leaving trumps alone is right, but that card can be beaten. You have one that no opponent can touch.',
    },
  },
};

export const drawingTrumps = inThreeLanguages(en, (or) => ({
  summary: 'Puxe trunfo para proteger as suas cartas firmes, e saiba quando parar.',
  ideas: [
    `Cada puxada de trunfo tira um ${or('de', 'a')} todos os que ainda têm. Quando os adversários ficam sem nenhum, os seus ases e biscas já não podem ser cortados.`,
    'Destrunfe quando tem muitos trunfos, ou os maiores, e cartas firmes para proteger. Com apenas um ou dois, guarde-os para cortar.',
    'O parceiro também tem de dar trunfo. Quando os dois adversários já mostraram que não têm, pare: mais uma volta só prejudica o seu lado.',
  ],
  exercises: {
    'long-and-strong': {
      ask: 'É a sua vez de abrir, com cinco trunfos, entre eles os três maiores, e o A♥.',
      right:
        'Os outros têm só cinco trunfos. Em duas ou três voltas saem todos, e o ás e os trunfos baixos ganham em paz.',
      tempting:
        'Deve passar, mas não há pressa. Depois de destrunfar é certo, e a Amélia talvez já possa carregar.',
      wrong: `Assim pode largar a vez, e deixa que eles usem os trunfos. ${or('Dá para tirar todos', 'Pode tirar-lhos')} sem perder nenhuma vaza.`,
    },
    'short-in-trumps': {
      ask: 'É a sua vez de abrir, com três ases. O trunfo é paus: tem só dois, e nenhuma de copas.',
      right: `Faltam oito trunfos, ${or('demais', 'demasiados')} para tirar. Faça os outros ases, e guarde os dois trunfos para as copas.`,
      tempting: 'Com dois trunfos não tira os oito que faltam. Só perde os seus cortes em copas.',
      wrong: 'Assim arrisca a vez enquanto os seus ases ainda passam.',
    },
    'draw-then-cash': {
      ask: 'O seu 7♣ é a maior de paus, mas o Tonico cortou paus na vaza 1, com o 7♠. É a sua vez de puxar.',
      right: `Os seus dois trunfos são os maiores. Cada volta ganha, e pode tirar o último ${or('do', 'ao')} Tonico antes de tentar o 7♣.`,
      tempting: 'O Tonico não tem paus, e é bem capaz de ter outro trunfo. Vá primeiro atrás dele.',
      wrong: 'O A♦ ainda não saiu: assim larga a vez, e os trunfos deles ficam onde estavam.',
    },
    'only-theirs': {
      ask: `A Amélia não tem trunfos: o 7♣, o J♣ e a Q♣ estão todos com os adversários. ${or('Você tem', 'Tem')} duas cartas firmes.`,
      right: `O ás só tira trunfos ${or('deles', 'a eles')}, todos com pontos, e a Amélia fica livre para carregar.`,
      tempting: 'É a maior do naipe, mas pode ser cortada: o Tonico não tem copas, e só faltam duas espadas.',
      wrong: `Essa carta pode ser coberta, e os trunfos deles continuam lá. Há uma puxada que ganha ${or('com', 'de')} certeza.`,
    },
    'time-to-stop': {
      ask: 'Faltam sair dois trunfos. Veja quem não deu trunfo nas vazas 1 e 4, e depois puxe.',
      right:
        'Os dois trunfos são da Amélia, e o trabalho está feito. O A♥ já saiu, e nenhum adversário corta o seu 7♥.',
      tempting: 'Nenhum adversário tem trunfo. Assim só tira os da Amélia, e de duas vazas faz uma.',
      wrong:
        'Faz bem em deixar os trunfos, mas essa carta pode ser coberta. Tem outra em que os adversários não tocam.',
    },
  },
}));
