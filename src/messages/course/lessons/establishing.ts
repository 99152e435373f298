import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'Drive out the high cards, and the ones below them become winners.',
  ideas: [
    'A card is a winner once every higher card of its suit has gone. You can hurry that along: give up a cheap trick to the ace, and your 7 is established.',
    'When the opponents have no trumps, a long suit is as good as trumps. Even a 2 wins if nobody else has the suit, and the others must throw their points on it.',
    'Winners are useless unless you lead them. Keep a way back in, and the last trump is the best one.',
  ],
  exercises: {
    'drive-out-the-ace': {
      ask: 'You lead. You hold the 7♠, K♠ and J♠, and spades have not been played. Set the 7 up.',
      right:
        'Only the ace beats that. Either it wins, or the ace falls cheaply and your 7♠ is the top spade.',
      tempting: 'That offers the ace 10 points. A cheaper spade drives it out just as well.',
      wrong:
        'Diamonds are close to being trumped, and your trumps are few. Your spades are where a trick can be built.',
    },
    'promoted-jack': {
      ask: 'All the trumps have gone. Your hand looks worthless, but look at trick 2.',
      right:
        'The ace, the 7 and the king all fell together, so the jack is the top spade, and cannot be trumped.',
      tempting: 'The Q♠ is still out and beats the 6. Lead from the top.',
      wrong: 'That gives up the lead for good, with a sure winner still in your hand.',
    },
    'small-winners': {
      ask: 'You have 60 points, and the trumps have all gone. Which of your cards is sure to win?',
      right:
        'The other eight diamonds went in the first two tricks. Yours both win, and the others must throw points on them.',
      wrong:
        'The 7♠ is still out and beats the king. Height is not everything: which suit does nobody else have?',
    },
    'keep-the-entry': {
      ask: 'Your 2♠ is the last trump. You have four diamonds, and the A♦ and K♦ are out.',
      right:
        'You push out a high diamond cheaply. The trump will win the lead back, for the diamonds that you set up.',
      tempting: 'That wins a trick of discards, and throws away your only way back to the diamonds.',
      wrong: 'The 7♦ would fall to the ace, and a club builds nothing. Work on the long suit, cheaply.',
    },
    'keep-the-winners': {
      ask: 'You have no hearts. Your K♣ is the last trump, and nobody else has a spade. Plan all four tricks.',
      right:
        'Your one loser goes on a cheap trick. Then you trump, and run the spades while the aces fall on them.',
      tempting:
        'You would win this and two spades, and then lose the last trick, for which they keep their best cards.',
      wrong: 'That small spade was a sure trick. The queen has points, but will never win one.',
    },
  },
};

export const establishing = inThreeLanguages(en, (or) => ({
  summary: 'Faça sair as cartas altas, e as de baixo ficam firmes.',
  ideas: [
    'Uma carta fica firme quando já saíram todas as maiores do naipe. Pode apressar isso: entregue uma vaza barata ao ás, e a sua bisca fica firme.',
    `Quando os adversários já não têm trunfos, um naipe comprido vale tanto como eles. Até um 2 ganha se ${or('ninguém mais', 'mais ninguém')} tiver o naipe, e os outros têm de largar pontos.`,
    'Cartas firmes só servem a quem as puxa. Guarde uma forma de recuperar a vez: a melhor é o último trunfo.',
  ],
  exercises: {
    'drive-out-the-ace': {
      ask: 'É a sua vez de puxar. Tem o 7♠, o K♠ e o J♠, e ainda não se jogaram espadas. Firme a bisca.',
      right: 'Só o ás vence essa carta. Ou ela passa, ou o ás sai barato e o seu 7♠ fica firme.',
      tempting: 'Assim oferece 10 pontos ao ás. Uma espada mais barata também o faz sair.',
      wrong: `Os ouros ${or('logo vão ser', 'estão quase a ser')} cortados, e os seus trunfos são poucos. É em espadas que pode criar uma vaza.`,
    },
    'promoted-jack': {
      ask: 'Já saíram todos os trunfos. As suas cartas parecem não valer nada, mas veja a vaza 2.',
      right: `O ás, a bisca e o rei caíram juntos: o valete é a maior de espadas, e ninguém ${or('pode cortar', 'o pode cortar')}.`,
      tempting: 'A Q♠ ainda não saiu e vence o 6. Puxe de cima.',
      wrong: 'Assim larga a vez, talvez para sempre, com uma carta firme na mão.',
    },
    'small-winners': {
      ask: `Vocês têm 60 pontos, e já saíram todos os trunfos. Qual das suas cartas ganha ${or('com', 'de')} certeza?`,
      right:
        'Os outros oito ouros saíram nas duas primeiras vazas. Os seus dois ganham, e os outros têm de largar pontos neles.',
      wrong: `O 7♠ ainda não saiu e vence o rei. Nem tudo é altura: que naipe é que ${or('ninguém mais', 'mais ninguém')} tem?`,
    },
    'keep-the-entry': {
      ask: 'O seu 2♠ é o último trunfo. Tem quatro ouros, e faltam sair o A♦ e o K♦.',
      right:
        'Faz sair um ouro alto por pouco. O trunfo recupera a vez, para jogar os ouros que ficarem firmes.',
      tempting: `Ganha uma vaza de sobras, e ${or('joga', 'deita')} fora a única forma de voltar aos ouros.`,
      wrong: 'O 7♦ cairia no ás, e os paus não firmam nada. Trabalhe o naipe comprido, gastando pouco.',
    },
    'keep-the-winners': {
      ask: `${or('Você não', 'Não')} tem copas. O seu K♣ é o último trunfo, e ${or('ninguém mais', 'mais ninguém')} tem espadas. Pense nas quatro vazas.`,
      right:
        'A sua única carta fraca sai numa vaza barata. Depois corta, e corre as espadas enquanto os outros largam pontos.',
      tempting:
        'Ganharia esta e duas de espadas, mas perderia a última vaza, para a qual eles guardam as melhores cartas.',
      wrong: 'Essa espada baixa era uma vaza certa. A dama tem pontos, mas nunca vai ganhar nenhuma.',
    },
  },
}));
