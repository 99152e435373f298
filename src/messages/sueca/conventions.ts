// The conventions in a player's words. Each must stay exactly true of its rule in `games/sueca/bots/conventions`.
import type { Convention } from '../../games/sueca/bots/conventions.ts';
import { inThreeLanguages } from '../course/variants.ts';

interface Wording {
  readonly name: string;
  readonly rule: string;
  /** Hearts are trumps. */
  readonly example: string;
}

const RULES: Readonly<Record<Convention, Wording>> = {
  spare: {
    name: 'It does not trump its partner',
    rule: 'When the trick is safely its partner’s, it does not trump, unless it has only trumps.',
    example: 'Last after its partner’s A♠, with no spades, it discards the 3♦ and keeps the 2♥.',
  },
  load: {
    name: 'It loads a safe trick',
    rule: 'When the trick is safely its partner’s, it puts points on it, if it can play a card with points that is not a trump and that could still be beaten in its suit.',
    example: 'Last after its partner’s A♠, with K♠ 4♠ and the 7♠ still out, it plays the K♠.',
  },
  'no-gifts': {
    name: 'It is sparing with a lost trick',
    rule: 'When its partner has played, and the opponents are winning with a card that it cannot beat, it follows suit with as few points as it can. If it cannot follow, it gives an ace or a 7 only when it has nothing else.',
    example: 'Last after an opponent’s A♠, with J♠ Q♠ 4♠ in hand, it plays the 4♠.',
  },
  return: {
    name: 'It returns the suit that its partner trumps',
    rule: 'If its partner trumped a suit the last time that it was led, and may still have trumps, it leads that suit, unless an opponent is known to lack it too. It may first lead cards that nobody can beat in their suit.',
    example: 'Its partner trumped clubs. With A♠ 4♦ 5♣ it leads the 5♣, or first the A♠.',
  },
  ace: {
    name: 'It does not open under an ace',
    rule: 'When it is the first to lead a suit other than trumps, and holds the ace, it leads the ace or the 7. Any other card says that it has no ace there.',
    example: 'With A♠ K♠ 4♠ it opens spades only with the A♠.',
  },
  seven: {
    name: 'It guards the 7',
    rule: 'Outside trumps, it does not lead a 7 while another player holds the ace, unless its partner has shown out of the suit or it has nothing else.',
    example: 'If it leads the 7♠ before the A♠ has gone, expect it to hold the ace.',
  },
  equals: {
    name: 'Of equal cards, the lowest',
    rule: 'Of two cards of a suit that are worth no points, with no card between them still in play, it plays the lower.',
    example: 'With 5♠ 4♠ it plays the 4♠. So its 5♠ says that it has no 4♠.',
  },
};

const en = {
  title: 'The Master’s conventions',
  about:
    'The Master, level 4, keeps these so that its partner can read its cards. It breaks one only when it expects clearly more from another card, which is rare. The other levels promise nothing.',
  terms:
    'A trick is safe when no opponent still to play may hold a card that beats it. In the examples, hearts are trumps.',
  rules: RULES,
};

export const conventionMessages = inThreeLanguages(en, (or) => ({
  title: 'As convenções do Mestre',
  about: `O Mestre, o nível 4, segue estas convenções para que o parceiro entenda as suas cartas. Só quebra uma quando espera claramente mais de outra carta, o que é raro. Os outros níveis não prometem nada.`,
  terms:
    'Uma vaza está segura quando nenhum adversário que ainda vai jogar pode ter uma carta que a ganhe. Nos exemplos, o trunfo é copas.',
  rules: {
    spare: {
      name: 'Não corta o parceiro',
      rule: 'Quando a vaza do parceiro está segura, não a corta, a não ser que só tenha trunfos.',
      example: `É o último, não tem espadas, e o A♠ do parceiro ganha: ${or('descarta o', 'balda-se ao')} 3♦ e guarda o 2♥.`,
    },
    load: {
      name: 'Carrega a vaza segura',
      rule: 'Quando a vaza do parceiro está segura, põe pontos nela, se puder jogar uma carta com pontos que não seja trunfo e que ainda possa ser batida no seu naipe.',
      example: 'É o último, o A♠ do parceiro ganha e o 7♠ ainda não saiu: com K♠ 4♠, joga o K♠.',
    },
    'no-gifts': {
      name: 'Poupa na vaza perdida',
      rule: `Quando o parceiro já jogou, e os adversários ganham com uma carta que o Mestre não consegue bater, ${or('segue o naipe', 'assiste')} com o mínimo de pontos. Se não tem o naipe, só dá um ás ou uma bisca quando não tem mais nada.`,
      example: 'É o último e o A♠ de um adversário ganha: com J♠ Q♠ 4♠, joga o 4♠.',
    },
    return: {
      name: 'Volta ao naipe que o parceiro corta',
      rule: 'Se o parceiro cortou um naipe da última vez que foi puxado, e ainda pode ter trunfos, puxa esse naipe, a não ser que se saiba que um adversário também não o tem. Antes, pode puxar cartas que ninguém bate no naipe delas.',
      example: 'O parceiro cortou paus. Com A♠ 4♦ 5♣, puxa o 5♣, ou primeiro o A♠.',
    },
    ace: {
      name: 'Não abre por baixo do ás',
      rule: 'Quando é o primeiro a puxar um naipe que não é trunfo, e tem o ás, puxa o ás ou a bisca. Qualquer outra carta diz que não tem esse ás.',
      example: 'Com A♠ K♠ 4♠, só abre espadas com o A♠.',
    },
    seven: {
      name: 'Guarda a bisca',
      rule: 'Fora do trunfo, não puxa uma bisca enquanto outro jogador tiver o ás, a não ser que o parceiro já tenha mostrado não ter o naipe, ou que não haja outra carta.',
      example: `Se puxa o 7♠ antes de o A♠ sair, conte com o ás na mão dele.`,
    },
    equals: {
      name: 'De cartas iguais, a mais baixa',
      rule: 'De duas cartas de um naipe que não valem pontos, sem nenhuma ainda em jogo entre elas, joga a mais baixa.',
      example: 'Com 5♠ 4♠, joga o 4♠. Por isso, o 5♠ diz que não tem o 4♠.',
    },
  },
}));
