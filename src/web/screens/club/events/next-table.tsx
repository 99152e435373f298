// At a table that an event is done with: the way straight to the next, once the club has made it.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { clubTableMessages } from '../../../../messages/online/club-tables.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { attendClub, attendedClub } from '../session.ts';
import { goToTable } from '../tables-way.ts';

export function NextTable({ club, code }: { readonly club: string; readonly code: string }): VNode {
  // After a reload, the tab is at the table and not in the club.
  useEffect(() => {
    if (attendedClub.value?.code !== club) attendClub(club);
  }, []);
  const table = attendedClub.value?.code === club ? attendedClub.value.snapshot.view?.table : undefined;
  return (
    <div role="status" class="next-table">
      {table?.phase === 'playing' && table.code !== code && (
        <button class="button gold" onClick={() => void goToTable(club, table.code, table.token)}>
          {inLanguage(clubTableMessages).nextTable}
        </button>
      )}
    </div>
  );
}
