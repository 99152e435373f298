// A player's skill, in the terminal and in the page.
import type { Language } from '../../core/language.ts';
import type { Level } from '../../games/sueca/bots/levels.ts';
import { FEWEST_TO_COMPARE, levelRange, type Skill, type Trend } from '../../training/skill/skill.ts';
import { counted, formatNumber, type Catalog } from '../common/catalog.ts';
import { catalogOf } from './drills.ts';

const en = {
  filesHelp: 'saved matches, the oldest first',
  seatHelp: 'whose cards to judge, 0 to 3 (default: the person’s seat)',
  noDeals: (seat: number | undefined) =>
    `No deal here was played to its last card${seat === undefined ? '' : ` by seat ${seat}`}.`,
  leftOut: (count: number) =>
    `Left out: ${counted(count, 'deal')} with no cards, unfinished, repeated, or played in part by a stand-in.`,
  lost: 'points lost a deal',
  over: (deals: number) => `over ${counted(deals, 'deal')}`,
  tooFew: (deals: number) => `It takes ${deals} deals to match you with a bot.`,
  matches: (level: Level) => `Nearest to the level ${level} bot.`,
  unsure: (weakest: Level, strongest: Level) =>
    `The margin still allows levels ${weakest} to ${strongest}; more deals will narrow it.`,
  trends: {
    better: (earlier: string, later: string) => `Improving: from ${earlier} points a deal to ${later}.`,
    worse: (earlier: string, later: string) => `Slipping: from ${earlier} points a deal to ${later}.`,
    steady: (earlier: string, later: string) =>
      `No clear change: ${earlier} points a deal at first, and ${later} lately.`,
  },
  trend: 'Trend',
  noTrend: (deals: number) => `A trend takes ${deals} deals.`,
  chart: (span: number) => `The mean of the last ${span} deals, deal after deal. Lower is better.`,
  bot: (level: Level) => `Level ${level}`,
  habits: 'The habits that cost most',
  habit: (loss: string, mistakes: number) => `${loss} points a deal, in ${counted(mistakes, 'mistake')}`,
  noHabits: 'No mistake was found in these deals.',
  lesson: 'Lesson',
  practise: 'Practise',
  practiseTheme: (title: string) => `Practise from your own deals: ${title}`,
  lessonOn: (title: string) => `Lesson: ${title}`,
  reviewing: (done: number, deals: number) => `Reviewing your deals: ${done} of ${deals}`,
  failed: 'Your deals could not be reviewed. Open this page again to try once more.',
  empty: 'Play a deal of Sueca to its end, and your level will show here.',
  play: 'Play Sueca',
  how: 'How it is measured',
  method: (most: number) => [
    'Each of your cards is set against the hint’s card, by what you could know at the time. The difference is what it was expected to cost. Good cards, a good partner and the result count for nothing.',
    `Your last ${most} finished deals count. The ± is the 95% margin. The bots were measured in the same way, and a habit adds up the mistakes that one lesson teaches.`,
  ],
};

export const skillMessages: Catalog<typeof en> = catalogOf(en, (norm) => ({
  filesHelp: `partidas ${norm('salvas', 'guardadas')}, da mais antiga para a mais recente`,
  seatHelp: `de quem são as cartas a avaliar, de 0 a 3 (${norm('padrão:', 'por omissão,')} o lugar da pessoa)`,
  noDeals: (seat) =>
    `Nenhuma destas mãos foi jogada até ${norm('a', 'à')} última carta${seat === undefined ? '' : ` pelo lugar ${seat}`}.`,
  leftOut: (count) =>
    `De fora: ${counted(count, 'mão')} sem cartas, ${norm('sem terminar, em duplicata', 'por terminar, em duplicado')} ou com cartas jogadas por um substituto.`,
  lost: 'pontos perdidos por mão',
  over: (deals) => `em ${counted(deals, 'mão')}`,
  tooFew: (deals) => `A comparação com os robôs aparece ${norm('depois', 'ao fim')} de ${deals} mãos.`,
  matches: (level) => `O robô mais próximo é o de nível ${level}.`,
  unsure: (weakest, strongest) =>
    `A margem ainda admite os níveis ${weakest} a ${strongest}; com mais mãos, fica mais estreita.`,
  trends: {
    better: (earlier, later) =>
      `${norm('Melhorando', 'A melhorar')}: de ${earlier} pontos por mão para ${later}.`,
    worse: (earlier, later) => `${norm('Piorando', 'A piorar')}: de ${earlier} pontos por mão para ${later}.`,
    steady: (earlier, later) =>
      `Sem mudança clara: ${earlier} pontos por mão no início, e ${later} ultimamente.`,
  },
  trend: 'Tendência',
  noTrend: (deals) => `A tendência aparece ${norm('depois', 'ao fim')} de ${deals} mãos.`,
  chart: (span) => `A média das últimas ${span} mãos, mão a mão. Quanto mais baixa, melhor.`,
  bot: (level) => `Nível ${level}`,
  habits: 'Os hábitos que mais custam',
  habit: (loss, mistakes) => `${loss} pontos por mão, em ${counted(mistakes, 'erro')}`,
  noHabits: 'Não foi encontrado nenhum erro nestas mãos.',
  lesson: 'Lição',
  practise: 'Treinar',
  practiseTheme: (title) => `Treinar com ${norm('suas', 'as suas')} próprias mãos: ${title}`,
  lessonOn: (title) => `Lição: ${title}`,
  reviewing: (done, deals) => `${norm('Revendo suas', 'A rever as suas')} mãos: ${done} de ${deals}`,
  failed: `Não foi possível rever ${norm('suas', 'as suas')} mãos. Abra de novo esta página para tentar outra vez.`,
  empty: `Jogue uma mão de Sueca até ${norm('o', 'ao')} fim, e ${norm('seu', 'o seu')} nível aparece aqui.`,
  play: 'Jogar Sueca',
  how: 'Como é medido',
  method: (most) => [
    `Cada carta sua é comparada com a da dica, pelo que ${norm('você podia', 'podia')} saber naquele momento. A diferença é o custo esperado. Boas cartas, um bom parceiro e o resultado não contam.`,
    `Contam as ${norm('suas ', '')}últimas ${most} mãos terminadas. O ± é a margem de 95%. Os robôs foram medidos da mesma forma, e um hábito soma os erros de que trata uma lição.`,
  ],
}));

/** "4.7 ± 0.9". */
export function formatLoss({ lossPerDeal, margin95 }: Skill, language: Language): string {
  return [lossPerDeal, margin95]
    .flatMap((value) => (value === null ? [] : formatNumber(value, language, 1)))
    .join(' ± ');
}

export function describeLevel(skill: Skill, language: Language): string {
  const [{ tooFew, matches, unsure }, range] = [skillMessages[language], levelRange(skill)];
  if (range === undefined) return tooFew(FEWEST_TO_COMPARE);
  const [weakest, strongest] = range;
  return matches(skill.level) + (weakest === strongest ? '' : ` ${unsure(weakest, strongest)}`);
}

export function describeTrend({ direction, earlier, later }: Trend, language: Language): string {
  return skillMessages[language].trends[direction](
    formatNumber(earlier, language, 1),
    formatNumber(later, language, 1),
  );
}
