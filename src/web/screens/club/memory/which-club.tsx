import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { doorMessages } from '../../../../messages/club/page/door.ts';
import { memoryMessages } from '../../../../messages/club/page/memory.ts';
import { linkTo } from '../../../app/router.ts';
import { joinedClubs, loadMemberships } from '../../../storage/clubs.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { ClubRow } from '../door/clubs.tsx';

/** For a finished pad, on a device with several clubs. */
export function WhichClub({ pad }: { readonly pad: string }): VNode {
  const { unnamed, as } = inLanguage(doorMessages);
  useEffect(() => void loadMemberships(), []);
  return (
    <div class="page stack club">
      <h2>{inLanguage(memoryMessages).pad.whichClub}</h2>
      <ul class="stack close">
        {joinedClubs().map(({ code, club, name }) => (
          <ClubRow
            key={code}
            href={linkTo('clube', code, 'marcador', pad)}
            title={club ?? unnamed}
            note={as(isolated(name ?? ''))}
          />
        ))}
      </ul>
    </div>
  );
}
