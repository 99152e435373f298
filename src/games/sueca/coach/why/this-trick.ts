// Stories of the trick in progress: the worse card loses it, or the better one scores in it.
import { pointsOf, rankOf, suitOf } from '../../rules/cards.ts';
import type { Fault } from '../explanation.ts';
import { isPartnerToPlay, isPartnerWinning, isRuff, takesLead } from '../outlook.ts';
import type { Theme } from '../themes.ts';
import { banks, oftenTaken } from './advice.ts';
import { asMaster, dangerTo } from './facts.ts';
import { CLEAR_GAP, keyCardOf, lossOf, type Story, type Teller } from './story.ts';
import { chance, commonest, gainOn, mean, timesIn10, type Study, type Test } from './study.ts';

const isLost: Test = ({ now }) => !now.isOurs;

/** The card goes on top, and does not stay there. */
function overtaken({ bad }: Study): { fault: Fault; theme: Theme } {
  const isTrumped: Test = ({ now }) => !now.isOurs && suitOf(now.top) !== suitOf(bad.card);
  const lost = chance(bad, isLost);
  if (chance(bad, isTrumped) >= 0.7 * lost)
    return { fault: { kind: 'trumped', often: timesIn10(bad, isTrumped) }, theme: 'voids' };
  const top = commonest(bad, (future) => (isLost(future) && !isTrumped(future) ? future.now.top : undefined));
  const falls: Test = ({ now }) => !now.isOurs && now.top === top;
  const by = chance(bad, falls) >= 0.7 * lost ? top : undefined;
  return {
    fault: { kind: 'beaten', by, often: timesIn10(bad, by === undefined ? isLost : falls) },
    theme: rankOf(bad.card) === '7' ? 'guarding-the-seven' : 'card-order',
  };
}

/** The worse card's own points go to the opponents. */
function costlyCard(study: Study): Story | undefined {
  const { good, bad, outlook } = study;
  const worth = gainOn(study, () => [bad.card]);
  if (worth <= 0 || chance(bad, isLost) < 0.2) return undefined;
  const scores: Test = (future) => future.trickOf(bad.card).isOurs;
  const often = timesIn10(good, scores);
  const isSaved = often >= Math.max(3, timesIn10(bad, scores) + CLEAR_GAP);
  const common = {
    worth,
    sequel: isSaved ? ({ kind: 'kept-scores', often } as const) : undefined,
    isShownBy: (better, worse) => isLost(worse) && scores(better),
  } satisfies Partial<Story>;
  if (takesLead(outlook, bad.card)) {
    const { fault, theme } = overtaken(study);
    const facts = dangerTo(study, bad);
    return { ...common, fault, facts, theme: isRuff(outlook, bad.card) ? 'trump-or-discard' : theme };
  }
  return {
    ...common,
    fault: { kind: 'gives', often: oftenTaken(study, bad, false) },
    facts: [...dangerTo(study, bad), ...(isSaved ? asMaster(study, bad.card).slice(-1) : [])],
    theme: isPartnerWinning(outlook) || isPartnerToPlay(outlook) ? 'loading' : 'following',
  };
}

/** The trick goes to the opponents after the worse card, and less often after the better one. */
const concededTrick: Teller = (study) => {
  const { good, bad, outlook } = study;
  if (chance(bad, isLost) - chance(good, isLost) < 0.2) return undefined;
  const points = Math.round(mean(bad, ({ now }) => now.points, isLost));
  // Any lead can be put off, so only what it drags down with it counts against it.
  const worth = gainOn(study, (_, worse) => worse.now.cards) * (outlook.trick.cards.length === 0 ? 0.7 : 1);
  return {
    worth,
    fault: { kind: 'concedes', often: oftenTaken(study, bad, false), points },
    facts: dangerTo(study, bad),
    isShownBy: (better, worse) => isLost(worse) && !isLost(better),
  };
};

export const lostTrick: Teller = (study) => {
  const [costly, conceded] = [costlyCard(study), concededTrick(study)];
  if (costly === undefined || conceded === undefined) return costly ?? conceded;
  return 2 * costly.worth >= conceded.worth
    ? { ...costly, worth: Math.max(costly.worth, conceded.worth) }
    : conceded;
};

/** The better card's own points are safe now, and not later. */
export const bankedCard: Teller = (study) => {
  const { good, outlook } = study;
  const story = pointsOf(good.card) > 0 && chance(good, isLost) <= 0.55 && lossOf(study, good.card);
  if (!story) return undefined;
  const isOnTop = takesLead(outlook, good.card);
  return {
    ...story,
    worth: 1.2 * story.worth,
    ...(isOnTop ? { effect: banks(study) } : { theme: 'loading' }),
  };
};

/** The partner takes the trick after the better card, with points that would have gone astray. */
export const partnersTrick: Teller = (study) => {
  const { good, bad, partner, outlook } = study;
  const wins: Test = ({ now }) => now.winner === partner;
  if (!isPartnerToPlay(outlook) || chance(good, wins) < Math.max(0.45, chance(bad, wins) + 0.2))
    return undefined;
  const key = keyCardOf(study);
  const loss = (key && lossOf(study, key)) ?? concededTrick(study);
  return {
    worth: 0.8 * gainOn(study, (better) => better.now.cards),
    fault: loss?.fault,
    facts: loss?.facts ?? [],
    isShownBy: wins,
  };
};
