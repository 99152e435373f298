import './blackjack.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { secureRandom } from '../../../core/random.ts';
import { whole } from '../../../core/schemas.ts';
import { versioned } from '../../../core/versioned.ts';
import { SUITS } from '../../../games/cards/suits.ts';
import { groupOf, GROUPS } from '../../../games/blackjack/count.ts';
import {
  dealRound,
  DECKS,
  favoursPlayer,
  needsShuffle,
  newShoe,
  trueCount,
  type Round,
} from '../../../games/blackjack/shoe.ts';
import { RANKS } from '../../../games/blackjack/systems.ts';
import { blackjackMessages } from '../../../messages/programs/blackjack.ts';
import { formatSigned } from '../../../messages/common/catalog.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { linkTo } from '../../app/router.ts';
import { CardTag } from '../../components/card.tsx';
import { Form, Stepper } from '../../components/fields.tsx';
import { changeUndoably } from '../../components/undo.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';
import { storedDraw } from '../../storage/drawn.ts';
import { update } from '../../storage/stored.ts';
import { Table } from './table.tsx';

const card = v.object({ rank: v.picklist(RANKS), suit: v.picklist(SUITS) });
const schema = v.pipe(
  v.object({
    decks: whole(DECKS.min, DECKS.max),
    /** Before the round on the table. */
    shoe: v.object({ cards: v.pipe(v.array(card), v.readonly()), running: v.number() }),
    /** Missing until that round is answered. */
    answer: v.optional(v.number()),
    correct: v.number(),
    rounds: v.number(),
  }),
  v.check(({ shoe }) => !needsShuffle(shoe)),
);

function newSession(decks = 1): v.InferOutput<typeof schema> {
  return { decks, shoe: newShoe(secureRandom(), decks), correct: 0, rounds: 0 };
}

const session = storedDraw(versioned({ name: 'blackjack', schema }), newSession);
const signed = (count: number): string => formatSigned(count, language.value);

function Result({ round, answer }: { readonly round: Round; readonly answer: number }): VNode {
  const { cards, count, shoe } = round;
  const messages = inLanguage(blackjackMessages);
  return (
    <div class="stack result">
      <h2 class={answer === count.count ? 'good' : 'bad'}>
        {answer === count.count ? messages.right : messages.wrong(signed(count.count))}
      </h2>
      {GROUPS.map((group, index) => (
        <p key={group} class="row wrap small">
          <b>
            {signed(1 - index)} {messages.groups[group]}
          </b>
          {cards
            .filter(({ rank }) => groupOf(rank) === group)
            .map((member, place) => (
              <CardTag key={place} {...member} />
            ))}
        </p>
      ))}
      <p>
        <b>{messages.running(signed(shoe.running))}</b>{' '}
        {favoursPlayer(shoe) && (
          <span class="warn">{messages.favourable(formatSigned(trueCount(shoe), language.value, 1))}</span>
        )}
        {needsShuffle(shoe) && messages.shuffle}
      </p>
    </div>
  );
}

export function Screen(): VNode {
  const [messages, labels] = [inLanguage(blackjackMessages), inLanguage(webGamesMessages)];
  const { decks, shoe, answer, correct, rounds } = session.value;
  const [guess, setGuess] = useState(0);
  const round = dealRound(shoe);

  function check(): void {
    const isRight = guess === round.count.count;
    update(session, { answer: guess, correct: correct + Number(isRight), rounds: rounds + 1 });
    playSound(isRight ? 'right' : 'wrong');
  }

  function dealNext(): void {
    update(session, {
      answer: undefined,
      shoe: needsShuffle(round.shoe) ? newShoe(secureRandom(), decks) : round.shoe,
    });
    setGuess(0);
  }

  // Once a round has been answered, the shoe is played out, and the decks are those of the next one.
  function chooseDecks(chosen: number): void {
    if (rounds > 0) update(session, { decks: chosen });
    else if (chosen !== decks) session.value = newSession(chosen);
  }

  function restart(): void {
    changeUndoably(session, newSession(decks), labels.restarted);
    setGuess(0);
  }

  return (
    <div class="page wide split">
      <Table key={shoe.cards.length} cards={round.cards} />
      <Form onSubmit={answer === undefined ? check : dealNext}>
        {answer === undefined && (
          <Stepper
            label={messages.question}
            value={guess}
            range={{ min: -round.cards.length, max: round.cards.length }}
            format={signed}
            onChange={setGuess}
          />
        )}
        <div role="status">
          {answer === undefined ? (
            <p class="muted small">{messages.intro}</p>
          ) : (
            <Result round={round} answer={answer} />
          )}
        </div>
        <button class="button primary">{answer === undefined ? labels.check : labels.nextRound}</button>
        <p class="muted small centred">
          {messages.score(correct, rounds)} {labels.blackjack.left(round.shoe.cards.length)}.
        </p>
        <Stepper label={labels.blackjack.decks} value={decks} range={DECKS} onChange={chooseDecks} />
        {rounds > 0 && (
          <div class="row">
            <p class="grow muted small">{labels.blackjack.nextShoe}</p>
            <button type="button" class="button compact" onClick={restart}>
              {labels.restart}
            </button>
          </div>
        )}
        <a class="button compact" href={linkTo('treino', 'cartas')}>
          {labels.blackjack.train}
        </a>
      </Form>
    </div>
  );
}
