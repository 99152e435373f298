import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { secureRandom } from '../../../core/random.ts';
import { dealNext, hasCards, isPlayedOut, wasEndedEarly } from '../../../games/sueca/rules/match.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { replaceWith } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { challengeOf, matches, startMatch } from '../../storage/matches.ts';
import { currentMatch, inLanguage } from '../../storage/settings.ts';
import { Play } from './play.tsx';

/** Without an id, the table opens the match in progress, or deals a new one at once. */
function Opening(): null {
  const id = currentMatch.value;
  const stored = id === undefined ? undefined : matches.get(id);
  const isLoading = stored?.isLoading ?? false;
  useLayoutEffect(() => {
    if (!isLoading) replaceWith('sueca', id !== undefined && stored?.value ? id : startMatch());
  }, [isLoading]);
  return null;
}

function SavedTable({ id }: { readonly id: string }): VNode | null {
  const stored = matches.get(id);
  const saved = stored.value;
  const deal = saved?.match.deals.at(-1);
  const challenge = useMemo(() => saved && challengeOf(saved), [saved?.challenge]);
  // An imported record may have no deal yet, or end on one from a score pad.
  useLayoutEffect(() => {
    if (saved?.room !== undefined) return replaceWith('sala', saved.room);
    if (saved?.daily !== undefined) return replaceWith('dia', id);
    if (saved === undefined || (deal && hasCards(deal))) return;
    if (!isPlayedOut(saved.match) && !wasEndedEarly(saved.match))
      stored.value = { ...saved, match: dealNext(saved.match, secureRandom()) };
    else replaceWith('partidas');
  }, [saved]);
  if (stored.isLoading) return null;
  if (saved === undefined) return <p class="page">{inLanguage(webSuecaMessages).history.missing}</p>;
  return deal && hasCards(deal) && saved.room === undefined && saved.daily === undefined ? (
    <Play id={id} table={{ stored, saved, deal, challenge }} />
  ) : null;
}

export function Screen({ params: [id] }: ScreenProps): VNode {
  return id ? <SavedTable id={id} /> : <Opening />;
}
