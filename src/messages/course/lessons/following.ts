import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'The one obligation, and what you may do without the suit.',
  ideas: [
    'If you have a card of the suit led, you must play one. That is the only obligation: you need not try to win, and you need not trump.',
    'Without the suit, you may play anything. Even the smallest trump beats an ace of another suit. A card that is neither a trump nor of the suit led never wins, however high it is.',
    'Before each card, look at who is winning the trick. The trump suit is the card in the top corner.',
  ],
  exercises: {
    'must-follow': {
      ask: 'There are 21 points on the table, and you hold trumps. But you hold spades too.',
      right: 'You must follow, so the trick is Bento’s. All you can do is add nothing to it.',
      wrong: 'The king cannot beat the ace, and adds 4 points to their trick.',
    },
    'first-trump': {
      ask: 'Tonico’s A♣ is winning, and you have no clubs. Spades are trumps.',
      right: 'A trump worth nothing takes an ace worth 11. That is what trumps are for.',
      tempting: 'Your ace is not a club, so it cannot win. Tonico would take both aces.',
      wrong: 'That is neither a club nor a trump, so Tonico keeps the trick.',
    },
    'off-suit-ace': {
      ask: 'You have no diamonds and no trumps. What do you play on Tonico’s 7♦?',
      right: 'No card of yours can win, so you discard one that is worth nothing.',
      tempting: 'An ace wins only in its own suit. Here it is a gift of 11 points.',
      wrong: 'The trick is theirs whatever you play, and that card has points in it.',
    },
    'need-not-trump': {
      ask: 'You have no hearts, and you play last. Look at who is winning before you reach for a trump.',
      right: 'Amélia’s ace has already won. Nobody has to trump, so you keep all three for their tricks.',
      tempting: 'That spends your best trump on a trick that was already yours.',
      wrong: 'You trumped your own partner’s ace. That trump could have won another trick.',
    },
    'already-trumped': {
      ask: 'Hearts were led and you hold the ace. But spades are trumps: look at Tonico’s card.',
      right: 'Once a trick is trumped, no heart can win it. You follow with the one that costs nothing.',
      wrong: 'Tonico’s 5♠ is a trump, so it beats your ace and takes its 11 points.',
    },
  },
};

export const following = inThreeLanguages(en, (or) => ({
  summary: 'A única obrigação, e o que pode fazer quem não tem o naipe.',
  ideas: [
    `Quem tem uma carta do naipe puxado ${or('precisa seguir o naipe', 'tem de assistir')}. É a única obrigação: ninguém é obrigado a ganhar a vaza, nem a cortar.`,
    'Sem o naipe, pode jogar qualquer carta. Até o trunfo mais baixo vence um ás de outro naipe: é cortar. Uma carta que não é trunfo nem do naipe puxado nunca ganha, por mais alta que seja.',
    `Antes de cada carta, veja quem ${or('está ganhando', 'está a ganhar')} a vaza. O naipe de trunfo é o da carta no canto de cima.`,
  ],
  exercises: {
    'must-follow': {
      ask: `Há 21 pontos na mesa, e ${or('você tem trunfos', 'não lhe faltam trunfos')}. Mas também tem espadas.`,
      right: `É obrigatório ${or('seguir o naipe', 'assistir')}, por isso a vaza é do Bento. Só resta não ${or('dar', 'lhe juntar')} pontos.`,
      wrong: 'O rei não vence o ás, e junta 4 pontos à vaza deles.',
    },
    'first-trump': {
      ask: `O A♣ do Tonico ${or('está ganhando', 'está a ganhar')}, e ${or('você ', '')}não tem paus. O trunfo é espadas.`,
      right: 'Um trunfo que não vale nada leva um ás que vale 11. É para isso que servem os trunfos.',
      tempting: 'O seu ás não é de paus, por isso não ganha. O Tonico levaria os dois ases.',
      wrong: 'Essa carta não é de paus nem é trunfo, por isso a vaza fica com o Tonico.',
    },
    'off-suit-ace': {
      ask: `${or('Você não', 'Não')} tem ouros nem trunfos. O que joga no 7♦ do Tonico?`,
      right: `Nenhuma carta sua pode ganhar, por isso ${or('descarta', 'balda-se com')} uma que não vale nada.`,
      tempting: `Um ás só ganha no seu naipe. Aqui é ${or('um presente', 'uma prenda')} de 11 pontos.`,
      wrong: 'A vaza é deles, jogue o que jogar, e essa carta tem pontos.',
    },
    'need-not-trump': {
      ask: `${or('Você não', 'Não')} tem copas, e só falta a sua carta. Antes de cortar, veja de quem é a vaza.`,
      right:
        'O ás da Amélia já ganhou. Ninguém é obrigado a cortar, e assim guarda os três trunfos para as vazas deles.',
      tempting: `Assim gasta o seu melhor trunfo numa vaza que já era ${or('de vocês', 'vossa')}.`,
      wrong: `${or('Você cortou', 'Cortou')} o ás da sua parceira. Esse trunfo podia ganhar outra vaza.`,
    },
    'already-trumped': {
      ask: 'Puxaram copas e o ás está na sua mão. Mas o trunfo é espadas: repare na carta do Tonico.',
      right: `Depois do corte, nenhuma carta de copas ganha a vaza. ${or('Você segue', 'Assiste')} com a que não custa nada.`,
      wrong: 'O 5♠ do Tonico é trunfo: vence o seu ás e leva os 11 pontos.',
    },
  },
}));
