import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { memoryMessages } from '../../../messages/club/page/memory.ts';
import { linkTo } from '../../app/router.ts';
import { joinedClubs, loadMemberships } from '../../storage/clubs.ts';
import { inLanguage } from '../../storage/settings.ts';

/** For a finished pad. Nothing on a device that is in no club. */
export function AddToClub({ pad }: { readonly pad: string }): VNode | null {
  useEffect(() => void loadMemberships(), []);
  const [first, ...others] = joinedClubs();
  if (first === undefined) return null;
  return (
    <a
      class="button gold"
      href={linkTo('clube', ...(others.length > 0 ? [] : [first.code]), 'marcador', pad)}
    >
      {inLanguage(memoryMessages).pad.toClub}
    </a>
  );
}
