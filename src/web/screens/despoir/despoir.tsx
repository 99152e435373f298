import './despoir.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { times } from '../../../core/lists.ts';
import { secureRandom } from '../../../core/random.ts';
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
  voyageEnd,
  type Card,
  type Game,
} from '../../../games/despoir/game.ts';
import { formatSigned } from '../../../messages/common/catalog.ts';
import { despoirMessages, readBet } from '../../../messages/programs/despoir.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { Form, TextField } from '../../components/fields.tsx';
import { takeFocus } from '../../components/focus.ts';
import { Icon } from '../../components/icon.tsx';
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
const schema = v.object({
  balances: v.array(v.pipe(v.number(), v.integer())),
  bet: v.string(),
  game: v.optional(gameSchema),
});
const newVoyage = (): v.InferOutput<typeof schema> => ({
  balances: [STARTING_BALANCE],
  bet: String(BET.max),
});
const voyage = new Stored(versioned({ name: 'despoir', schema }), newVoyage);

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

export function Screen(): VNode {
  const [messages, labels] = [inLanguage(despoirMessages), inLanguage(webGamesMessages)];
  const { balances, bet: betText, game } = voyage.value;
  const [news, setNews] = useState('');
  const balance = balances.at(-1) ?? STARTING_BALANCE;
  const bet = readBet(betText, language.value);
  const end = voyageEnd(balance);

  function play(before: Game, mine: Card): void {
    const theirs = drawOpponent(secureRandom());
    const after = playRound(before, mine, theirs);
    const outcome = [messages.lost, messages.tied, messages.won][after.stars - before.stars + 1];
    const round = `${messages.round(messages.cards[mine], messages.cards[theirs])} ${outcome}`;
    playSound(after.stars === before.stars ? 'card' : after.stars > before.stars ? 'right' : 'wrong');
    if (!isGameOver(after)) {
      setNews(round);
      return update(voyage, { game: after });
    }
    const settled = settle(balance, after);
    setNews(
      `${round} ${messages.gameOver(messages.stars(after.stars), formatSigned(settled - balance, language.value))}`,
    );
    update(voyage, { game: undefined, balances: [...balances, settled] });
  }

  function restart(): void {
    voyage.value = newVoyage();
    setNews('');
  }

  return (
    <div class="page wide split">
      <Balance balances={balances} balance={balance} bet={game?.bet ?? (bet.ok ? bet.value : undefined)} />
      <div class="stack">
        {game && <Cards game={game} onPlay={(card) => play(game, card)} />}
        {!game && end === null && (
          <Form class="bet" onSubmit={() => bet.ok && update(voyage, { game: newGame(bet.value) })}>
            <TextField
              label={messages.askBet}
              value={betText}
              numeric
              problem={bet.ok ? undefined : bet.problem}
              onChange={(text) => update(voyage, { bet: text })}
            />
            <button ref={news ? takeFocus : null} class="button primary">
              {labels.despoir.start}
            </button>
          </Form>
        )}
        <div role="status">
          <p>{news}</p>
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
