import type { VNode } from 'preact';
import { at } from '../../../core/lists.ts';
import { dealerOf, matchesOf, padOutcome, setsWon, type Pad } from '../../../events/pad/pad.ts';
import { leaderOf } from '../../../events/tournament/outcome.ts';
import { newMatch, scoreOf, type Match } from '../../../games/sueca/rules/match.ts';
import { scoreboardOf } from '../../../games/sueca/rules/scene.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { clubTableMessages } from '../../../messages/online/club-tables.ts';
import { describeLastDeal } from '../../../messages/sueca/score.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { Score } from '../../components/card-table/score.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { namesOf, pairsOf } from './shelf.ts';

function latestOf(pad: Pad): Match {
  const matches = matchesOf(pad);
  return at(matches, matches.length - 1);
}

/** The games or card points in figures that can be read across a table, over the drawing that players keep. */
export function PadScore({ pad }: { readonly pad: Pad }): VNode {
  const [{ us, them }, pairs, latest] = [inLanguage(tableMessages), pairsOf(pad), latestOf(pad)];
  const [labels, outcome] = [inLanguage(realCardsMessages).pad, padOutcome(pad)];
  const isBetweenSets = scoreOf(latest).winner !== null && outcome === undefined;
  const score = scoreboardOf(isBetweenSets ? newMatch(pad.rules) : latest, 0);
  const [ours, theirs] = outcome?.sets ?? [score.ours, score.theirs];
  const side = (word: string, pair: string, figure: number): VNode => (
    <p>
      <b class="figure">{figure}</b> {pair === word ? word : `${word}: ${pair}`}
    </p>
  );
  const figures = (
    <div class={`row even pad-games ${score.deals ? 'pad-points' : ''}`}>
      {side(us, pairs[0], ours)}
      {side(them, pairs[1], theirs)}
    </div>
  );
  if (outcome?.sets)
    return (
      <>
        {figures}
        <p class="pad-length">{labels.inSets(outcome.score.join('–'))}</p>
      </>
    );
  return (
    <>
      {pad.sets !== undefined && <p class="pad-length">{labels.sets(...setsWon(pad), pad.sets)}</p>}
      {figures}
      {score.deals ? (
        <p class="pad-length">
          {inLanguage(clubTableMessages).dealsPlayed(score.deals.played, score.deals.of)}
        </p>
      ) : (
        <Score {...score} />
      )}
    </>
  );
}

/** What the last deal did, and what happens now. */
export function PadStatus({ pad }: { readonly pad: Pad }): VNode {
  const labels = inLanguage(realCardsMessages).pad;
  const [outcome, pairs, latest] = [padOutcome(pad), pairsOf(pad), latestOf(pad)];
  const [winner, setWinner] = [outcome ? leaderOf(outcome) : null, scoreOf(latest).winner];
  const ending = winner === null ? labels.drawn : labels.won(pairs[winner]);
  return (
    <p role="status">
      {describeLastDeal(latest, 0, language.value)}{' '}
      {!outcome && setWinner !== null && `${labels.setWon(matchesOf(pad).length, pairs[setWinner])} `}
      <b>{outcome ? ending : labels.deals(namesOf(pad)[dealerOf(pad, pad.results.length)])}</b>
      {!outcome && pad.trump && ` ${labels.trumpFrom[pad.trump]}`}
    </p>
  );
}
