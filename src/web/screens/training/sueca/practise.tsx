import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { unsolved, type Mistake } from '../../../../training/progress/mistakes.ts';
import { suecaDrillMessages } from '../../../../messages/training/sueca-drills.ts';
import { linkTo } from '../../../app/router.ts';
import { chooseProfile, keepMistakes, ownerOf, profile, progress } from '../../../storage/progress.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { nameOf } from '../progress/name.ts';

interface Props {
  /** The review's, so far. */
  readonly found: readonly Mistake[];
  /** The id of the profile that played the match, if that is known. */
  readonly player: string | undefined;
}

/** Files a review's mistakes under whoever played, and leads to them. Where that is in doubt, they wait to be claimed. */
export function PractiseMistakes({ found, player }: Props): VNode | null {
  const { practise, practiseAs } = inLanguage(suecaDrillMessages);
  const isShared = progress.value.profiles.length > 1;
  // As they are found, so that leaving early loses none.
  useEffect(() => {
    const owner = ownerOf(player);
    if (owner) keepMistakes(found, owner);
  }, [found.length]);

  const owner = ownerOf(player);
  if (unsolved(owner?.mistakes ?? found).length === 0) return null;
  return (
    <a
      class="button"
      href={linkTo('treino', 'erros')}
      onClick={() => (owner ? chooseProfile(owner) : keepMistakes(found, profile.value))}
    >
      {isShared ? practiseAs(nameOf(owner ?? profile.value)) : practise}
    </a>
  );
}
