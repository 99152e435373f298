import './outcome-form.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../core/bidi.ts';
import { times } from '../../../core/lists.ts';
import type { Round } from '../../../events/tournament/model.ts';
import { doubtOf, isDraw, isWalkover, type Outcome } from '../../../events/tournament/outcome.ts';
import { walkoverScore, type Regulation } from '../../../events/tournament/regulation.ts';
import { deskMessages } from '../../../messages/events/organising/desk.ts';
import { describeDoubt } from '../../../messages/events/refusals.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { Choice, Form, Problem, TextField, Toggle } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { scoreOf } from './board/words.ts';
import { FIRST_SETS, mostOf, PLAY_OFF, readTyped, restOf, type Typed } from './typed-outcome.ts';

interface Props {
  readonly regulation: Regulation;
  readonly names: readonly [string, string];
  readonly stage: Round['stage'];
  /** From `typedOf`. */
  readonly typed: Typed;
  readonly onType: (typed: Typed) => void;
  /** The button's label. */
  readonly submit: string;
  readonly onSubmit: (outcome: Outcome) => void;
  readonly children?: ComponentChildren;
}

function hintFor(typed: Typed, regulation: Regulation): string | undefined {
  const labels = inLanguage(deskMessages).result;
  const { match } = regulation;
  if (typed[0] === null && typed[1] === null) return labels.nobodyCame;
  if (typed[0] === null || typed[1] === null) {
    const sets = match.kind === 'sets' ? ([match.sets, 0] as const) : undefined;
    return labels.walkover(scoreOf({ score: walkoverScore(regulation), sets }));
  }
  return { games: undefined, sets: labels.allGames, deals: labels.rest(mostOf(match)) }[match.kind];
}

/** Why a result may be a slip. A score left blank may have been forgotten, and games break ties. */
function questionOf(outcome: Outcome, typed: Typed, regulation: Regulation): string | undefined {
  const doubt = doubtOf(outcome, regulation);
  if (doubt) return describeDoubt(doubt, regulation, language.value);
  const fields = { games: FIRST_SETS, sets: PLAY_OFF, deals: 0 }[regulation.match.kind];
  const hasBlank = times(fields, (place) => typed[place]?.trim()).some((text) => !text);
  return hasBlank && !isWalkover(outcome) ? inLanguage(deskMessages).result.blank : undefined;
}

/** Enter goes on to a score that is still empty, rather than saving it as nil. */
function toNextEmpty(event: KeyboardEvent): void {
  const { key, target } = event;
  if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
  const fields = [...(target.form?.querySelectorAll<HTMLInputElement>('input[type=text]') ?? [])];
  const next = fields.slice(fields.indexOf(target) + 1).find(({ value }) => value === '');
  if (next === undefined) return;
  event.preventDefault();
  next.focus();
}

/** Takes a result of games, sets or deals. One that a match could hardly end with is questioned first. */
export function OutcomeForm(props: Props): VNode {
  const { regulation, names, stage, typed, onType, submit, onSubmit, children } = props;
  const [messages, labels] = [inLanguage(tournamentMessages), inLanguage(deskMessages).result];
  const { match } = regulation;
  const [wasTried, setTried] = useState(false);
  const read = readTyped(typed, regulation, stage);
  const doubt = read.ok ? questionOf(read.value, typed, regulation) : undefined;
  const isMissed = typed[0] === null || typed[1] === null;

  function type(place: number, text: string | null): void {
    setTried(false);
    onType(
      times(PLAY_OFF + 1, (other) =>
        other === place ? text : typed[other] === undefined ? '' : typed[other],
      ),
    );
  }

  function field(label: string, place: number): VNode {
    const rest = isMissed ? '' : (restOf(typed, place % FIRST_SETS, match) ?? '');
    return (
      <TextField
        label={label}
        value={typed[place] ?? ''}
        placeholder={typed[place % FIRST_SETS] === null ? messages.walkover : String(rest)}
        numeric
        maxLength={4}
        onChange={(text) => type(place, text)}
      />
    );
  }

  return (
    <Form onSubmit={() => (read.ok && doubt === undefined ? onSubmit(read.value) : setTried(true))}>
      {names.map(isolated).map((name, side) => (
        <div
          key={side}
          class={`result-side ${match.kind}`}
          role="group"
          aria-label={name}
          onKeyDown={(event) => match.kind !== 'deals' && !isMissed && toNextEmpty(event)}
        >
          {match.kind === 'sets' && <b>{name}</b>}
          {match.kind === 'sets' && field(labels.sets, FIRST_SETS + side)}
          {field(match.kind === 'sets' ? messages.columns.games : name, side)}
          <Toggle
            label={messages.absent}
            value={typed[side] === null}
            onChange={(isAbsent) => type(side, isAbsent ? null : '')}
          />
        </div>
      ))}
      <p class="muted small hint">{hintFor(typed, regulation)}</p>
      {stage === 'knockout' && read.ok && isDraw(read.value) && (
        <Choice
          label={labels.playOff}
          value={typed[PLAY_OFF] ?? ''}
          options={['0', '1', '']}
          name={(option) => (option === '' ? labels.notYet : (names[Number(option)] ?? ''))}
          onChange={(option) => type(PLAY_OFF, option)}
        />
      )}
      <Problem text={wasTried && !read.ok ? read.problem : ''} />
      <button class="button primary">{submit}</button>
      {wasTried && read.ok && doubt && (
        <>
          <p class="warn" role="alert">
            <b>{scoreOf(read.value)}?</b> {doubt}
          </p>
          <button type="button" class="button" onClick={() => onSubmit(read.value)}>
            {labels.confirm}
          </button>
        </>
      )}
      {children}
    </Form>
  );
}
