// Opens a personal link, and takes its token out of the address, which people copy to invite others.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isolated } from '../../../core/bidi.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { replaceWith } from '../../app/router.ts';
import { inLanguage } from '../../storage/settings.ts';
import { enterRoom } from './session.ts';
import { openPlace, placesIn, visits, type Place } from './visits.ts';

export function Reclaim({ code, token }: { readonly code: string; readonly token: string }): VNode | null {
  const messages = inLanguage(webRoomMessages).reclaim;
  const [own, setOwn] = useState<Place>();

  /** Either way, this device keeps both seats. */
  async function open(chosen: string): Promise<void> {
    await openPlace(code, token);
    void enterRoom(code, chosen);
    replaceWith('sala', code);
  }
  async function decide(): Promise<void> {
    await visits.load(code);
    const [place] = placesIn(code);
    if (place && place.token !== token && place.name !== null) setOwn(place);
    else await open(token);
  }
  useEffect(() => void decide(), []);

  if (own === undefined) return null;
  return (
    <div class="page stack">
      <h2>{messages.title}</h2>
      <p>{messages.explain(own.name && isolated(own.name))}</p>
      <button class="button primary" onClick={() => void open(own.token)}>
        {messages.stay}
      </button>
      <button class="button" onClick={() => void open(token)}>
        {messages.open}
      </button>
    </div>
  );
}
