import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'An ace is worth 11 only if it is played before its suit is trumped.',
  ideas: [
    'A suit has just ten cards. The first round of it usually goes through, the second is trumped quite often, and by the third somebody has certainly run out.',
    'So, outside trumps, play your aces early. Your partner can add points to a trick that is plainly yours. Once an ace has gone, the 7 takes its place, and is in more of a hurry.',
    'The more cards of a suit you hold or have seen, the fewer the others have, and the sooner one of them trumps it.',
  ],
  exercises: {
    'lead-the-ace': {
      ask: 'You lead, with four good hearts that nobody has led yet. Where do you start?',
      right: 'The first round is the ace’s best chance, and the 7♥ may even fall under it.',
      tempting:
        'The 7♥ is still out and beats that. Your ace would then wait for a round that is likely to be trumped.',
      wrong:
        'That gives up the lead with the ace still in your hand. Meanwhile they can throw their hearts away.',
    },
    'ace-in-third-seat': {
      ask: 'Amélia led a small club, and Tonico played the J♣. It is the first round of clubs.',
      right:
        'You take the jack, keep Bento from winning, and make the ace while everyone is likely to follow.',
      wrong:
        'That leaves the trick to them, and Bento can add his points. Your ace may never get a safer turn.',
    },
    'seven-after-ace': {
      ask: 'Your A♣ has just won, and everyone followed. Four clubs are still out. What now?',
      right:
        'With the ace gone, the 7♣ is the top club. This round will probably go through; the next will not.',
      tempting:
        'That wastes the second round on a 3, and leaves the 7♣ for a third round that will be trumped.',
      wrong: 'You have a card that has just become the highest of its suit, and it will not keep.',
    },
    'which-ace': {
      ask: 'You hold two aces. Seven spades are still out, but only three diamonds. Which comes first?',
      right: 'With seven spades among three players, both opponents very likely have one.',
      tempting: 'Three diamonds among three players: an opponent is likely to have none, and to trump.',
      wrong: 'That is not a sure trick. Cash the ace whose suit the others still hold.',
    },
    'last-chance': {
      ask: 'Amélia’s 7♠ is winning, and you play last. You hold five spades, and three are on the table.',
      right:
        'Only two spades are left among three players, so the next round would probably be trumped. It is now or never.',
      wrong:
        'The trick is yours anyway, but count: only two spades are left outside. When will the ace ever win?',
    },
  },
};

export const cashingAces = inThreeLanguages(en, (or) => ({
  summary: `Um ás só vale 11 se for jogado antes de ${or('cortarem', 'lhe cortarem')} o naipe.`,
  ideas: [
    `Um naipe tem só dez cartas. A primeira volta costuma passar, a segunda é cortada muitas vezes, e na terceira ${or('com certeza já há', 'já há de certeza')} quem não tenha.`,
    'Por isso, fora do trunfo, faça os ases cedo. O parceiro pode juntar pontos a uma vaza que se vê que é sua. Saído o ás, a bisca fica no lugar dele, e com mais pressa.',
    'Quanto mais cartas de um naipe tiver na mão ou já tiver visto, menos têm os outros, e mais cedo alguém corta.',
  ],
  exercises: {
    'lead-the-ace': {
      ask: `É a sua vez de puxar, com quatro boas copas que ${or('ninguém puxou ainda', 'ainda ninguém puxou')}. Por onde começa?`,
      right: `A primeira volta é a melhor ${or('chance', 'oportunidade')} do ás, e o 7♥ até pode cair debaixo dele.`,
      tempting:
        'O 7♥ ainda não saiu e vence essa carta. O seu ás ficaria para uma volta que deve ser cortada.',
      wrong: 'Assim larga a vez com o ás ainda na mão. Enquanto isso, eles podem ficar sem copas.',
    },
    'ace-in-third-seat': {
      ask: 'A Amélia puxou paus baixo, e o Tonico jogou o J♣. É a primeira volta de paus.',
      right:
        'Leva o valete, não deixa o Bento fazer uma carta alta, e faz o ás enquanto todos devem ter paus.',
      wrong:
        'Assim a vaza fica para eles, e o Bento ainda pode carregar. O seu ás não terá volta mais segura.',
    },
    'seven-after-ace': {
      ask: 'O seu A♣ acabou de passar, e todos tinham paus. Ainda faltam sair quatro. E agora?',
      right: 'Saído o ás, o 7♣ é a maior de paus. Esta volta ainda deve passar; a próxima já não.',
      tempting: 'Assim gasta a segunda volta com um 3, e deixa o 7♣ para a terceira, que deve ser cortada.',
      wrong: 'Há na sua mão uma carta que acabou de ficar a maior do naipe, e que não pode esperar.',
    },
    'which-ace': {
      ask: `${or('Você tem', 'Tem')} dois ases. Faltam sair sete espadas, mas só três ouros. Qual joga primeiro?`,
      right: 'Com sete espadas entre três jogadores, o mais provável é os dois adversários terem alguma.',
      tempting: 'Três ouros entre três jogadores: é provável que um adversário não tenha nenhum, e corte.',
      wrong: 'Essa vaza não é certa. Faça o ás do naipe que os outros ainda têm.',
    },
    'last-chance': {
      ask: `O 7♠ da Amélia ${or('está ganhando', 'está a ganhar')}, e só falta a sua carta. Tem cinco espadas, e há três na mesa.`,
      right:
        'Sobram só duas espadas para três jogadores: a próxima volta deve ser cortada. Era agora ou nunca.',
      wrong: 'A vaza já está ganha, mas conte: só sobram duas espadas fora. Quando é que o ás vai passar?',
    },
  },
}));
