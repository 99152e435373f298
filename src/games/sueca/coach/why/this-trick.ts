// Stories of the trick in progress: the worse card loses it, or the partner wins it after the better one.
import { pointsOf, suitOf } from '../../rules/cards.ts';
import type { Fault, Sequel } from '../explanation.ts';
import { isPartnerToPlay, isRuff, takesLead } from '../outlook.ts';
import type { Theme } from '../themes.ts';
import { byPartner, oftenTaken } from './advice.ts';
import { asMaster, dangerTo, stillOut, whereIs } from './facts.ts';
import { threatTo } from './lost-cards.ts';
import type { Story, Teller } from './story.ts';
import {
  chance,
  commonest,
  extra,
  gainOn,
  mean,
  oddsOf,
  pointsOfTricks,
  timesIn10,
  type Study,
  type Test,
} from './study.ts';

const isLost: Test = ({ now }) => !now.isOurs;
/** One way of losing the trick is named if it makes up this much of all of them. */
const MAIN_WAY = 0.7;

/** The card goes on top, and does not stay there. */
function overtaken(study: Study): { fault: Fault; theme: Theme } {
  const { bad, outlook } = study;
  const isMain = (test: Test): boolean => chance(bad, test) >= MAIN_WAY * chance(bad, isLost);
  const isTrumped: Test = (future) => isLost(future) && future.now.isTrumped;
  const because = dangerTo(study, bad);
  if (isMain(isTrumped)) {
    const suspect = because.find((fact) => fact.fact === 'void')?.seat;
    const bySuspect: Test = ({ now }) => now.isTrumped && now.winner === suspect;
    const [by, test] = isMain(bySuspect) ? [suspect, bySuspect] : [undefined, isTrumped];
    const fault = { kind: 'trumped', by, often: timesIn10(bad, test), because } as const;
    return { fault, theme: isRuff(outlook, bad.card) ? 'trump-or-discard' : 'voids' };
  }
  const top = commonest(bad, (future) => (isLost(future) && !isTrumped(future) ? future.now.top : undefined));
  const falls: Test = (future) => isLost(future) && future.now.top === top;
  const isSmallTrump = suitOf(bad.card) === outlook.trump && pointsOf(bad.card) < 10;
  const theme = isSmallTrump ? 'counting-trumps' : 'guarding-the-seven';
  if (top !== undefined && isMain(falls))
    return {
      fault: { kind: 'beaten', by: top, often: timesIn10(bad, falls), because: stillOut(study, top) },
      theme,
    };

  return { fault: { kind: 'beaten', by: undefined, often: timesIn10(bad, isLost), because }, theme };
}

/** The worse card's own points go to the opponents. */
function costlyCard(study: Study): Story | undefined {
  const { good, bad, outlook } = study;
  const worth = gainOn(study, () => [bad.card]);
  if (worth <= 0 || chance(bad, isLost) < 0.2) return undefined;
  const scores: Test = (future) => future.trickOf(bad.card).isOurs;
  const saved = oddsOf(good, bad, scores);
  const isOnTop = takesLead(outlook, bad.card);
  const because = isOnTop ? [] : asMaster(study, bad.card);
  const common = {
    worth: 1.2 * worth,
    sequel: saved && ({ kind: 'kept-scores', often: saved.often, because } as const),
    isShownBy: (better, worse) => isLost(worse) && scores(better),
  } satisfies Partial<Story>;
  if (isOnTop) return { ...common, ...overtaken(study) };
  const often = oftenTaken(study, bad, false);
  const below = often === 'always' ? 'following' : 'loading';
  return {
    ...common,
    fault: { kind: 'gives', often, because: dangerTo(study, bad) },
    theme: takesLead(outlook, good.card) ? undefined : below,
  };
}

/** The partner throws an ace or a seven on the trick, and would otherwise lose it. */
function loadedCard(study: Study): Sequel | undefined {
  const { good, partner, outlook } = study;
  const card = commonest(good, ({ now, hands }) =>
    now.isOurs && now.winner !== partner
      ? now.cards.find((each) => pointsOf(each) >= 10 && hands[partner].includes(each))
      : undefined,
  );
  if (card === undefined || !isPartnerToPlay(outlook) || gainOn(study, () => [card]) < 1.5) return undefined;
  const often = timesIn10(
    good,
    ({ now, hands }) =>
      now.isOurs && now.winner !== partner && now.cards.includes(card) && hands[partner].includes(card),
  );
  return often < 3
    ? undefined
    : { kind: 'partner-loads', card, often, because: whereIs(study, card, [partner]) };
}

/** Answers whoever would not risk an ace or a seven on this trick. */
function lostAnyway(study: Study): Sequel | undefined {
  const { good, bad } = study;
  const often = timesIn10(bad, (future) => !future.trickOf(good.card).isOurs);
  const isDaring = pointsOf(good.card) >= 10 && timesIn10(good, isLost) >= 5;
  return isDaring && often >= 4
    ? { kind: 'lost-anyway', often, because: threatTo(study, good.card, { how: 'taken' }) }
    : undefined;
}

/** The trick goes to the opponents after the worse card, and less often after the better one. */
function concededTrick(study: Study): Story | undefined {
  const { good, bad, outlook } = study;
  if (oddsOf(bad, good, isLost) === undefined || chance(bad, isLost) < 0.35) return undefined;
  const points = Math.round(mean(bad, ({ now }) => now.points, isLost));
  const gain = gainOn(study, (better, worse) => [...new Set([...better.now.cards, ...worse.now.cards])]);
  const because = dangerTo(study, bad);
  const isLead = outlook.trick.cards.length === 0;
  return {
    // Any lead can be put off, so losing it counts for less.
    worth: gain * (isLead ? 0.6 : 1.1),
    fault: { kind: 'concedes', often: oftenTaken(study, bad, false), points, because },
    sequel: loadedCard(study) ?? lostAnyway(study),
    theme: isLead && because.some(({ fact }) => fact === 'void') ? 'voids' : undefined,
    isShownBy: (better, worse) => isLost(worse) && !isLost(better),
  };
}

export const lostTrick: Teller = (study) => {
  const [costly, conceded] = [costlyCard(study), concededTrick(study)];
  if (costly === undefined || conceded === undefined) return costly ?? conceded;
  const isPetty = pointsOf(study.bad.card) < 10 && !takesLead(study.outlook, study.bad.card);
  const chosen = !isPetty && 2 * costly.worth >= conceded.worth ? costly : conceded;
  return { ...chosen, worth: Math.max(costly.worth, conceded.worth) };
};

/** For want of a better story: the points of this trick, though some would have gone later anyway. */
export const givenTrick: Teller = (study) => {
  const story = concededTrick(study);
  return story && { ...story, worth: -0.3 * extra(study, ({ now }) => (now.isOurs ? 0 : now.points)) };
};

/** The pair takes the trick either way, but only the better card brings the partner's points. */
export const loadedTrick: Teller = (study) => {
  const sequel = loadedCard(study);
  if (sequel?.kind !== 'partner-loads') return undefined;
  const isLoaded: Test = ({ now }) => now.isOurs && now.cards.includes(sequel.card);
  if (oddsOf(study.good, study.bad, isLoaded) === undefined) return undefined;
  return { worth: gainOn(study, () => [sequel.card]), sequel, isShownBy: isLoaded };
};

/** The partner takes the trick after the better card, with a trump or with points that would have gone astray. */
export const partnersTrick: Teller = (study) => {
  const { good, bad, partner, outlook } = study;
  const wins: Test = ({ now }) => now.winner === partner;
  if (!isPartnerToPlay(outlook) || chance(good, wins) < 0.45 || !oddsOf(good, bad, wins)) return undefined;
  const effect = byPartner(study);
  const gain = 0.8 * gainOn(study, (better) => better.now.cards);
  if (effect.kind !== 'partner-trumps') return { worth: gain, effect, isShownBy: wins };
  const ruffed = extra(study, ({ now, later }) =>
    pointsOfTricks([now, ...later], ({ winner, isTrumped }) => winner === partner && isTrumped),
  );
  const isDenied =
    outlook.trick.cards.length === 0 &&
    suitOf(bad.card) !== outlook.trump &&
    timesIn10(bad, (future) => wins(future) && future.now.isTrumped) <= 1;
  return {
    worth: Math.max(gain, 0.5 * ruffed),
    effect,
    fault: isDenied ? { kind: 'no-ruff', because: [] } : undefined,
    theme: outlook.trick.cards.length === 0 ? 'voids' : undefined,
    isShownBy: (better) => wins(better) && better.now.isTrumped,
  };
};
