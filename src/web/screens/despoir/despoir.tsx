import './despoir.css';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { times } from '../../../core/lists.ts';
import { secureRandom } from '../../../core/random.ts';
import { valueOf } from '../../../core/result.ts';
import { whole } from '../../../core/schemas.ts';
import { versioned } from '../../../core/versioned.ts';
import {
  BET,
  CARDS,
  drawOpponent,
  isGameOver,
  newGame,
  playRound,
  settle,
  STARTING_BALANCE,
  starsWon,
  voyageEnd,
  type Card,
  type Game,
} from '../../../games/despoir/game.ts';
import { formatSigned } from '../../../messages/common/catalog.ts';
import { despoirMessages, readBet } from '../../../messages/programs/despoir.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { Form } from '../../components/fields.tsx';
import { takeFocus } from '../../components/focus.ts';
import { Icon } from '../../components/icon.tsx';
import { changeUndoably } from '../../components/undo.tsx';
import { ValueField, valueIn, type Spelling } from '../../components/value-field.tsx';
import { respelled } from '../../storage/respell.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';
import { Stored, update } from '../../storage/stored.ts';
import { Balance } from './balance.tsx';

const copies = whole(0, 2);
const gameSchema = v.object({
  bet: whole(BET.min, BET.max),
  stars: whole(1, 9),
  cards: v.object({ rock: copies, paper: copies, scissors: copies }),
});
const roundSchema = v.object({ mine: v.picklist(CARDS), theirs: v.picklist(CARDS), stars: whole(0, 9) });
type Round = v.InferOutput<typeof roundSchema>;
const schema = v.object({
  balances: v.array(v.pipe(v.number(), v.integer())),
  bet: v.union([whole(BET.min, BET.max), v.string()]),
  game: v.optional(gameSchema),
  last: v.optional(roundSchema),
});
const asTyped = v.looseObject({ bet: respelled((text, typedIn) => valueOf(readBet(text, typedIn))) });
const voyage = new Stored(versioned({ name: 'despoir', schema, upgrades: [asTyped] }), () => ({
  balances: [STARTING_BALANCE],
  bet: BET.max,
}));

const BET_SPELLING: Spelling<number> = { read: (text) => readBet(text, language.value), write: String };

function Cards({ game, onPlay }: { readonly game: Game; readonly onPlay: (card: Card) => void }): VNode {
  const messages = inLanguage(despoirMessages);
  return (
    <div class="stack baize duel">
      <p class="stars" role="img" aria-label={messages.stars(game.stars)}>
        {times(game.stars, (star) => (
          <Icon key={star} name="star" />
        ))}
      </p>
      <div class="row even" role="group" aria-label={messages.askCard}>
        {CARDS.map((card) => (
          <button
            key={card}
            ref={takeFocus}
            aria-disabled={game.cards[card] === 0}
            onClick={() => game.cards[card] > 0 && onPlay(card)}
          >
            <Icon name={card} />
            <b>{messages.cards[card]}</b>×{game.cards[card]}
          </button>
        ))}
      </div>
    </div>
  );
}

/** The round just played and, if it ended a game, what that game won or lost. */
function LastRound({ mine, theirs, stars, change }: Round & { readonly change: number | undefined }): VNode {
  const messages = inLanguage(despoirMessages);
  const won = starsWon(mine, theirs);
  return (
    <div class="panel row last-round">
      <span class={['bad', 'muted', 'good'][won + 1]}>
        <Icon name={mine} />×<Icon name={theirs} />
      </span>
      <p class="grow">
        {messages.round(messages.cards[mine], messages.cards[theirs])}{' '}
        {[messages.lost, messages.tied, messages.won][won + 1]}{' '}
        {change !== undefined && (
          <b>{messages.gameOver(messages.stars(stars), formatSigned(change, language.value))}</b>
        )}
      </p>
    </div>
  );
}

export function Screen(): VNode {
  const [messages, labels] = [inLanguage(despoirMessages), inLanguage(webGamesMessages)];
  const { balances, bet: typedBet, game, last } = voyage.value;
  const [balance = STARTING_BALANCE, earlier = balance] = balances.slice(-2).toReversed();
  const bet = valueOf(valueIn(BET_SPELLING, typedBet));
  const end = voyageEnd(balance);

  function play(before: Game, mine: Card): void {
    const theirs = drawOpponent(secureRandom());
    const after = playRound(before, mine, theirs);
    const next = isGameOver(after)
      ? { game: undefined, balances: [...balances, settle(balance, after)] }
      : { game: after };
    update(voyage, { ...next, last: { mine, theirs, stars: after.stars } });
    playSound(after.stars === before.stars ? 'card' : after.stars > before.stars ? 'right' : 'wrong');
  }

  const restart = (): void =>
    changeUndoably(voyage, { balances: [STARTING_BALANCE], bet: typedBet }, labels.restarted);
  return (
    <div class="page wide split">
      <Balance balances={balances} balance={balance} bet={game?.bet ?? bet} />
      <div class="stack">
        {game && <Cards game={game} onPlay={(card) => play(game, card)} />}
        {!game && end === null && (
          <Form class="bet" onSubmit={() => bet && update(voyage, { game: newGame(bet), last: undefined })}>
            <ValueField
              label={messages.askBet}
              spelling={BET_SPELLING}
              value={typedBet}
              keep={String}
              onChange={(typed) => update(voyage, { bet: typed })}
            />
            <button ref={last ? takeFocus : null} class="button primary">
              {labels.despoir.start}
            </button>
          </Form>
        )}
        <div class="stack" role="status">
          {last && <LastRound {...last} change={game ? undefined : balance - earlier} />}
          {end !== null && <h2 class={end === 'escaped' ? 'good' : 'bad'}>{messages[end]}</h2>}
        </div>
        <details open={balances.length === 1 && !game}>
          <summary>{labels.despoir.rules}</summary>
          <p class="muted small">{messages.intro}</p>
        </details>
        {balances.length > 1 && (
          <button class={end === null ? 'button compact' : 'button primary'} onClick={restart}>
            {labels.restart}
          </button>
        )}
      </div>
    </div>
  );
}
