import { inThreeLanguages } from '../variants.ts';
import type { LessonText } from './text.ts';

const en: LessonText = {
  summary: 'There are ten. Know how many are left, and which.',
  ideas: [
    'If you count only one thing, count trumps. Start from ten, take away your own, and take away each one that falls, including those used to trump.',
    'When the others have none, nothing can be trumped: every top card is a sure trick. When one is left, ask whether it is above or below yours.',
    'In these exercises, open “Tricks” below the hand, and count for yourself.',
  ],
  exercises: {
    'all-ten-gone': {
      ask: 'Tonico trumped diamonds in trick 5. Is your A♦ lost? Count the hearts in the earlier tricks.',
      right:
        'All ten trumps have gone, so he cannot trump again. This was your last lead, and the ace’s last chance.',
      wrong: 'That gives up the lead, and diamonds may never be led again. How many trumps are really left?',
    },
    'one-left': {
      ask: 'Clubs are trumps. Count those that have gone, and your own two. What is left, and what do you lead?',
      right: 'Only the J♣ was left, and your king catches it. Now nobody can trump your 7♥.',
      tempting: 'One trump is left, but it is the jack, and it beats your 5.',
      wrong:
        'Seven have gone and you hold two, so Tonico still has one to trump with. You can take it from him first.',
    },
    'load-by-count': {
      ask: 'Amélia leads the last heart. Bento, who has none, plays after you. Can he trump? Count the diamonds.',
      right:
        'Eight trumps have gone, and you hold the other two. The king is safe, so you load it and save the 7♣ from the ace.',
      tempting: 'There was no need to protect the trick: the only trumps left are yours.',
      wrong:
        'Too careful. Bento has no trump, so the trick is safe, and now your 7♣ is alone against the ace.',
    },
    'jack-on-top': {
      ask: 'Tonico has trumped with the Q♥, and Bento has no diamonds either. Which trumps are still out?',
      right: 'Only the 2♥ is out. Bento cannot beat your jack, and afterwards even your 4♥ is the top trump.',
      tempting: 'The 4 is below Tonico’s queen, so it is thrown away.',
      wrong: 'There was nothing to fear from Bento: the ace, the 7 and the king of trumps have all gone.',
    },
    'higher-one-out': {
      ask: 'Nobody else has a heart. One trump is still out: find which, and then choose your lead.',
      right: 'It is the K♠. Let it trump a 6: then your queen is the last trump, and the A♥ is safe.',
      tempting: 'The trump that is out is the K♠. It takes your queen, and you may never lead again.',
      wrong: 'An opponent holds the K♠, and will gladly trump 11 points. Offer it something cheaper.',
    },
  },
};

export const countingTrumps = inThreeLanguages(en, (or) => ({
  summary: 'São dez. Saiba quantos faltam, e quais.',
  ideas: [
    'Se só conseguir contar uma coisa, conte os trunfos. Comece em dez, tire os seus, e vá tirando cada um que sai, sem esquecer os dos cortes.',
    'Quando os outros já não têm nenhum, nada pode ser cortado: cada carta firme é uma vaza certa. Quando falta um, veja se é maior ou menor do que o seu.',
    `Nestes exercícios, abra “Vazas”, ${or('embaixo', 'por baixo')} das suas cartas, e faça a conta.`,
  ],
  exercises: {
    'all-ten-gone': {
      ask: 'O Tonico cortou ouros na vaza 5. O seu A♦ está perdido? Conte as copas nas vazas anteriores.',
      right: `Os dez trunfos já saíram, e ele não pode voltar a cortar. Era a sua última puxada, e a última ${or('chance', 'oportunidade')} do ás.`,
      wrong: 'Assim larga a vez, e pode ser que ninguém volte a puxar ouros. Quantos trunfos faltam, afinal?',
    },
    'one-left': {
      ask: 'O trunfo é paus. Conte os que saíram e os seus dois. O que falta, e o que puxa?',
      right: `Só faltava o J♣, e ${or('ele cai no seu rei', 'o seu rei leva-o')}. Agora ninguém pode cortar o seu 7♥.`,
      tempting: 'Falta um trunfo, mas é o valete, que vence o seu 5.',
      wrong: `Saíram sete e tem dois, por isso o Tonico ainda tem um para cortar. ${or('Dá para tirar esse trunfo', 'Pode tirar-lho')} primeiro.`,
    },
    'load-by-count': {
      ask: 'A Amélia puxa a última de copas. O Bento, que não tem copas, ainda vai jogar. Pode cortar? Conte os ouros.',
      right:
        'Saíram oito trunfos, e os outros dois são seus. O rei está seguro: carrega, e salva o 7♣ do ás.',
      tempting: 'Não era preciso proteger a vaza: os únicos trunfos que restam são os seus.',
      wrong: `${or('Cuidado demais', 'Cuidado a mais')}. O Bento não tem trunfo, a vaza está segura, e o seu 7♣ fica seco contra o ás.`,
    },
    'jack-on-top': {
      ask: 'O Tonico cortou com a Q♥, e o Bento também não tem ouros. Que trunfos faltam sair?',
      right: 'Só falta o 2♥. O Bento não vence o seu valete, e depois até o seu 4♥ fica o maior trunfo.',
      tempting: `O 4 fica abaixo da dama do Tonico, e ${or('vai embora à toa', 'perde-se em vão')}.`,
      wrong: 'Não havia nada a temer do Bento: o ás, a bisca e o rei de trunfo já saíram.',
    },
    'higher-one-out': {
      ask: `${or('Ninguém mais', 'Mais ninguém')} tem copas. Falta sair um trunfo: descubra qual, e depois escolha o que puxar.`,
      right: 'É o K♠. Se ele cortar um 6, a sua dama fica o último trunfo, e o A♥ fica seguro.',
      tempting: `O trunfo que falta é o K♠. Leva a sua dama, e pode ser que ${or('você ', '')}não volte a puxar.`,
      wrong: `Um adversário tem o K♠, e corta 11 pontos com todo o gosto. ${or('Ofereça uma', 'Ofereça-lhe')} coisa mais barata.`,
    },
  },
}));
