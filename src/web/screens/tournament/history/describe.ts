// Changes in words.
import { isolated } from '../../../../core/bidi.ts';
import type { Action, Author, Change } from '../../../../events/tournament/actions.ts';
import { plannedRounds } from '../../../../events/tournament/draw.ts';
import { nameOf, type Money, type Tournament } from '../../../../events/tournament/model.ts';
import { formatMoney } from '../../../../messages/common/catalog.ts';
import { boardMessages } from '../../../../messages/events/organising/board.ts';
import { historyMessages } from '../../../../messages/events/organising/history.ts';
import { describePenalty } from '../../../../messages/events/placings.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { plannedName, roundName, scoreOf } from '../board/words.ts';

/** Drawn or not. */
export function nameOfRound(tournament: Tournament, index: number): string {
  const drawn = tournament.rounds[index];
  if (drawn) return roundName({ ...drawn, index });
  return plannedName(plannedRounds(tournament)[index] ?? { stage: 'league', matches: 0 }, index);
}

function describeResult(action: Action & { kind: 'result' }, tournament: Tournament): string {
  const messages = inLanguage(historyMessages);
  const { outcome, was } = action;
  const names = [action.a, action.b].map((pair) => isolated(nameOf(tournament, pair)));
  const winner = outcome?.playOff === undefined ? undefined : names[outcome.playOff];
  return [
    messages.result(
      nameOfRound(tournament, action.round),
      names.join(` ${outcome ? scoreOf(outcome) : '×'} `),
    ),
    winner && `${winner} ${inLanguage(boardMessages).wonPlayOff}.`,
    outcome === undefined && inLanguage(tournamentMessages).done.cleared,
    was && messages.was(scoreOf(was)),
  ]
    .filter(Boolean)
    .join(' ');
}

function describeMoney({ pair, kind, cents, note }: Money, tournament: Tournament): string {
  const name = isolated(nameOf(tournament, pair));
  const line = inLanguage(historyMessages)[kind](name, formatMoney(cents, language.value));
  return note === '' ? line : `${line} (${isolated(note)})`;
}

/** `tournament` gives the names, and is best the one to which the action was applied. */
export function describeAction(action: Action, tournament: Tournament): string {
  const [messages, { done }] = [inLanguage(historyMessages), inLanguage(tournamentMessages)];
  const named = (pair: number): string => isolated(nameOf(tournament, pair));
  switch (action.kind) {
    case 'result':
      return describeResult(action, tournament);
    case 'draw': {
      const [first] = action.rounds;
      const round = first
        ? roundName({ ...first, index: action.from })
        : nameOfRound(tournament, action.from);
      return action.from < tournament.rounds.length ? messages.redrawn(round) : messages.drawn(round);
    }
    case 'withdraw':
      return done.withdrew(named(action.pair));
    case 'reinstate':
      return done.reinstated(named(action.pair));
    case 'add-pair':
      return messages.added(isolated(action.entrant.name));
    case 'edit-pair': {
      const [was, name] = [named(action.pair), isolated(action.entrant.name)];
      return was === name ? messages.edited(name) : messages.renamed(was, name);
    }
    case 'replace-pair':
      return messages.replaced(named(action.pair), isolated(action.entrant.name));
    case 'penalty':
    case 'lift-penalty': {
      const penalty = describePenalty(action.penalty, tournament, language.value);
      const line = `${named(action.penalty.pair)} — ${penalty}`;
      return action.kind === 'penalty' ? line : messages.removed(line);
    }
    case 'play-off':
      return messages.playOff(action.order.map((pair, place) => `${place + 1}. ${named(pair)}`).join(', '));
    case 'money':
      return describeMoney(action.money, tournament);
    case 'remove-money':
      return messages.removed(describeMoney(action.money, tournament));
    case 'name':
      return messages.named(isolated(action.name));
    default:
      return messages.changed[action.kind];
  }
}

/** A list of results is only counted. */
export function describeActions(actions: readonly Action[], tournament: Tournament): string {
  if (actions.length > 1 && actions.every(({ kind }) => kind === 'result'))
    return inLanguage(tournamentMessages).done.entered(actions.length);
  // A late pair's draw only fits it in.
  const told = actions[0]?.kind === 'add-pair' ? actions.slice(0, 1) : actions;
  return told.map((action) => describeAction(action, tournament)).join(' ');
}

export function describeAuthor(by: Author, tournament: Tournament): string {
  const { organiser, sentBy } = inLanguage(historyMessages);
  if ('organiser' in by) return isolated(by.organiser) || organiser;
  const name = isolated(nameOf(tournament, by.pair));
  return by.confirmedBy === undefined ? name : sentBy(name, isolated(nameOf(tournament, by.confirmedBy)));
}

export function timeOfChange({ at }: Change): string {
  return new Date(at).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
}
