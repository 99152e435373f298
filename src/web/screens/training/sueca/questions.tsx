// The memory drill's three questions, and the tricks again to check them by.
import type { VNode } from 'preact';
import { markMemory, type MemoryRound } from '../../../../training/drills/memory.ts';
import { suitOf } from '../../../../games/sueca/rules/cards.ts';
import { SEATS } from '../../../../games/sueca/rules/seats.ts';
import { playsIn } from '../../../../games/sueca/rules/trick.ts';
import { suitName } from '../../../../messages/common/card-names.ts';
import { drillMessages } from '../../../../messages/training/drills.ts';
import { suecaDrillMessages } from '../../../../messages/training/sueca-drills.ts';
import { webGamesMessages } from '../../../../messages/programs/screens.ts';
import { CardTag } from '../../../components/card.tsx';
import { Form, Toggle } from '../../../components/fields.tsx';
import { takeFocus } from '../../../components/focus.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { faceOf } from '../../../components/card-table/faces.ts';
import { Keypad } from '../../sum-race/keypad.tsx';
import type { Asking } from '../plan.ts';
import { compassSeating } from './seating.ts';

function Tallies({ round }: { readonly round: MemoryRound }): VNode {
  const { columns } = inLanguage(suecaDrillMessages);
  const { names } = compassSeating(0);
  return (
    <table class="figures">
      <thead>
        <tr>
          {Object.values(columns).map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {round.tallies.map(({ trick, winner, points, trumps }) => (
          <tr key={trick.cards[0]}>
            <td>
              <div class="played-by">
                {playsIn([trick]).map(({ seat, card, led }) => (
                  <span key={card} class={led === round.suit && suitOf(card) !== led ? 'marked' : ''}>
                    <abbr title={names[seat]}>{names[seat].charAt(0)}</abbr>
                    <CardTag {...faceOf(card)} />
                  </span>
                ))}
              </div>
            </td>
            <td>{names[winner]}</td>
            <td>{points}</td>
            <td>{trumps}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Review({ round, given }: Pick<Asking, 'given'> & { readonly round: MemoryRound }): VNode {
  const [messages, shared] = [inLanguage(suecaDrillMessages), inLanguage(drillMessages)];
  const [[points, trumps, ...named], marks] = [given, markMemory(round, given)];
  const { names } = compassSeating(0);
  const list = (seats: readonly number[]): string =>
    names.filter((_, seat) => seats.includes(seat)).join(' + ') || messages.nobody;
  const rows = [
    [messages.topics.points, round.points, points],
    [messages.topics.trumps, round.trumps, trumps],
    [messages.topics.voids(suitName(round.suit, language.value)), list(round.voids), list(named)],
  ];
  return (
    <>
      <ul>
        {rows.map(([topic, answer, said], index) => (
          <li key={topic}>
            {topic}:{' '}
            <b class={marks[index] ? 'good' : 'bad'}>
              {marks[index] ? shared.right : shared.wrong(String(answer), String(said))}
            </b>
          </li>
        ))}
      </ul>
      {marks.includes(false) && <Tallies round={round} />}
    </>
  );
}

export function Questions({
  round,
  given,
  onGiven,
  onAnswer,
}: Asking & { readonly round: MemoryRound }): VNode {
  const messages = inLanguage(suecaDrillMessages);
  const [points, trumps, ...seats] = given;
  const [{ names }, suit] = [compassSeating(0), suitName(round.suit, language.value)];
  if (points === undefined || trumps === undefined)
    return (
      <Keypad
        key={given.length}
        question={points === undefined ? messages.askPoints : messages.askTrumps}
        onAnswer={(answer) => onGiven([...given, answer])}
      />
    );
  return (
    <Form onSubmit={() => onAnswer(given)}>
      <fieldset ref={takeFocus} tabIndex={-1} class="field voids">
        <legend>{messages.askVoids(suit)}</legend>
        <p class="muted small">{messages.orNobody}</p>
        <div>
          {SEATS.map((seat) => (
            <Toggle
              key={seat}
              label={names[seat]}
              value={seats.includes(seat)}
              onChange={(isOn) =>
                onGiven([
                  points,
                  trumps,
                  ...SEATS.filter((other) => (other === seat ? isOn : seats.includes(other))),
                ])
              }
            />
          ))}
        </div>
      </fieldset>
      <button class="button primary">{inLanguage(webGamesMessages).check}</button>
    </Form>
  );
}
