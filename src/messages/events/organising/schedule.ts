// A season's dates.
import { catalogOf } from './words.ts';

const en = {
  venue: 'Venue',
  minutes: 'Minutes a round',
  pattern: 'Fill in many dates at once',
  from: 'From',
  first: 'First day and time',
  weekdays: 'Days of the week',
  everyDay: 'With none chosen, it is played on days in a row.',
  roundsADay: 'Rounds a day',
  fill: 'Fill in the dates',
  needsFirst: 'Give the first day and its time.',
  outOfOrder: (round: string) => `${round} is set before an earlier round.`,
  calendar: 'Calendar file',
  calendarNote: 'It opens in a phone’s calendar. Each pair’s page has one with its own opponents and tables.',
};

export const scheduleMessages = catalogOf(en, ({ pair, round, Round, file }) => ({
  venue: 'Local',
  minutes: `Minutos por ${round}`,
  pattern: 'Preencher várias datas de uma vez',
  from: 'A partir de',
  first: 'Primeiro dia e hora',
  weekdays: 'Dias da semana',
  everyDay: 'Sem nenhum marcado, os jogos são em dias seguidos.',
  roundsADay: `${Round}s por dia`,
  fill: 'Preencher as datas',
  needsFirst: 'Indique o primeiro dia e a hora.',
  outOfOrder: (name) => `${name} ficou antes de uma ${round} anterior.`,
  calendar: `${file.charAt(0).toUpperCase()}${file.slice(1)} de calendário`,
  calendarNote: `Abre em qualquer agenda. Na página de cada ${pair} há um com os seus adversários e mesas.`,
}));
