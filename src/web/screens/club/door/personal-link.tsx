// Opens a personal link. Its key leaves the address at once, and never takes the place of another unasked.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { doorMessages } from '../../../../messages/club/page/door.ts';
import { replaceWith, route } from '../../../app/router.ts';
import { keepMembership, loadMemberships, membershipsIn, type ClubKey } from '../../../storage/clubs.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { attendedClub, hangUp } from '../session.ts';

export const offeredKey = signal<ClubKey>();

export function offerKey(offered: ClubKey): void {
  offeredKey.value = offered;
  replaceWith('clube', offered.code);
}

export function OtherKey({ offered }: { readonly offered: ClubKey }): VNode | null {
  const messages = inLanguage(doorMessages).otherKey;
  const [ownName, setOwnName] = useState<string>();
  const dismiss = (): void => void (offeredKey.value = undefined);

  function take(): void {
    void keepMembership(offered);
    if (attendedClub.value?.key !== offered.key) hangUp();
    dismiss();
  }
  async function decide(): Promise<void> {
    await loadMemberships();
    const [own] = membershipsIn(offered.code);
    if (own?.name && own.key !== offered.key) setOwnName(isolated(own.name));
    else take();
  }
  useEffect(() => {
    void decide();
    // Going elsewhere answers no.
    return () => {
      if (route.value[1] !== offered.code) dismiss();
    };
  }, [offered]);

  if (ownName === undefined) return null;
  return (
    <div class="page stack">
      <h2>{messages.title}</h2>
      <p>{messages.explain(ownName)}</p>
      <button class="button primary" onClick={dismiss}>
        {messages.stay(ownName)}
      </button>
      <button class="button" onClick={take}>
        {messages.use}
      </button>
    </div>
  );
}
