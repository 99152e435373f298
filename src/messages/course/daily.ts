// The deal of the day.
import { counted } from '../common/catalog.ts';
import { inThreeLanguages } from './variants.ts';

const en = {
  invitation:
    'Everybody gets the same cards today. Can you take more points than the Master does in your seat?',
  terms: 'No hints and no undo. Only your first attempt counts.',
  play: 'Play today’s deal',
  seeResult: 'See the result',
  unfinished: (date: string) => `Finish the deal of ${date}`,
  elsewhere: 'Your first attempt is unfinished, and is not on this device. You can still play for practice.',
  master: 'Master',
  waiting: 'The Master is playing your cards…',
  verdict: (lead: number): string => {
    if (lead === 0) return 'Level with the Master';
    return `${counted(Math.abs(lead), 'point')} ${lead > 0 ? 'ahead of' : 'behind'} the Master`;
  },
  mastersPlay: 'How the Master played',
  share: 'Share the result',
  line: 'Line to paste in a chat',
  noSpoiler: 'It gives away no card, and not even your points.',
  practise: 'Play it for practice',
  practice: 'Practice: this attempt does not count.',
  tomorrow: 'There is a new deal at midnight.',
  streak: 'Streak',
  noStreak: 'Play today to start a streak',
  inARow: (days: number) => `${counted(days, 'day')} in a row`,
  longest: 'Longest',
  played: 'Played',
  beaten: 'Beat the Master',
  week: 'The last seven days, against the Master',
  missed: 'Not played',
};

export const dailyMessages = inThreeLanguages(en, (or) => ({
  invitation: `Hoje as cartas são as mesmas para ${or('todo mundo', 'toda a gente')}. Consegue fazer mais pontos do que o Mestre no seu lugar?`,
  terms: 'Sem dicas e sem desfazer. Só conta a primeira tentativa.',
  play: 'Jogar a mão de hoje',
  seeResult: 'Ver o resultado',
  unfinished: (date) => `${or('Terminar', 'Acabar')} a mão de ${date}`,
  elsewhere: `A sua primeira tentativa ficou ${or('pela metade', 'a meio')} e não está neste ${or('aparelho', 'dispositivo')}. Ainda pode jogar para treinar.`,
  master: 'Mestre',
  waiting: `O Mestre está ${or('jogando', 'a jogar')} com as suas cartas…`,
  verdict: (lead) =>
    lead === 0
      ? 'Empate com o Mestre'
      : `${counted(Math.abs(lead), 'ponto')} ${lead > 0 ? 'à frente' : 'atrás'} do Mestre`,
  mastersPlay: or('Como o Mestre jogou', 'Como jogou o Mestre'),
  share: or('Compartilhar o resultado', 'Partilhar o resultado'),
  line: 'Linha para colar numa conversa',
  noSpoiler: 'Não revela nenhuma carta, nem sequer os seus pontos.',
  practise: 'Jogar para treinar',
  practice: 'Treino: esta tentativa não conta.',
  tomorrow: or('À meia-noite tem mão nova.', 'À meia-noite há uma mão nova.'),
  streak: 'Sequência',
  noStreak: 'Jogue hoje e comece uma sequência',
  inARow: (days) => counted(days, 'dia seguido', 'dias seguidos'),
  longest: 'Recorde',
  played: 'Jogadas',
  beaten: 'Acima do Mestre',
  week: 'Os últimos sete dias, contra o Mestre',
  missed: 'Não jogou',
}));
