// A member's own place in a club: their name, their key, and the way out.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { clubMessages } from '../../../../messages/club/club.ts';
import { doorMessages } from '../../../../messages/club/page/door.ts';
import { optionMessages } from '../../../../messages/club/page/options.ts';
import { webRoomMessages } from '../../../../messages/online/screens.ts';
import { MAX_NAME_LENGTH, readName } from '../../../../online/protocol/room.ts';
import { replaceWith } from '../../../app/router.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { Form, TextField } from '../../../components/fields.tsx';
import { offerUndo } from '../../../components/undo.tsx';
import { forgetMembership, keepMembership, membershipsIn, type ClubKey } from '../../../storage/clubs.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { Confirmed, useDeeds, type Deeds } from '../asking.tsx';
import { LinkToPass } from '../invite.tsx';
import { enterClub, hangUp, type AttendedClub, type ClubProps } from '../session.ts';

/** Whether someone has just left a club, which the list of clubs then confirms. */
export const farewell = signal(false);

export async function leaveForGood(club: AttendedClub, act: Deeds['act']): Promise<boolean> {
  if (!(await act({ type: 'leave' }))) return false;
  hangUp();
  forgetMembership(club);
  farewell.value = true;
  replaceWith('clube');
  return true;
}

export function forgetHere({ code, key, club }: ClubKey & { readonly club: string | null }): void {
  const { forgotten, unnamed } = inLanguage(doorMessages);
  hangUp();
  offerUndo(forgotten(isolated(club ?? unnamed)), forgetMembership({ code, key }));
  replaceWith('clube');
}

/** The other members whose keys this device has. */
export function OtherMemberships({ club: { code, key, pass } }: { readonly club: AttendedClub }): VNode {
  return (
    <>
      {membershipsIn(code).map(
        (other) =>
          other.key !== key &&
          other.name !== null && (
            <button
              key={other.key}
              class="button"
              onClick={() => (void keepMembership(other), void enterClub(code, pass))}
            >
              {inLanguage(optionMessages).own.switchTo(isolated(other.name))}
            </button>
          ),
      )}
    </>
  );
}

function OwnName({ club }: ClubProps): VNode {
  const { own: messages, save } = inLanguage(optionMessages);
  const { act, refusal } = useDeeds(club);
  const [typed, setTyped] = useState<string>();
  const [outcome, setOutcome] = useState<'blank' | 'saved'>();
  async function rename(): Promise<void> {
    const name = readName(typed ?? club.you.name);
    if (name === undefined) return setOutcome('blank');
    if (!(await act({ type: 'join', name }))) return;
    setTyped(undefined);
    setOutcome('saved');
  }
  return (
    <Form class="field-and-button" onSubmit={() => void rename()}>
      <TextField
        label={messages.name}
        value={typed ?? club.you.name}
        maxLength={MAX_NAME_LENGTH}
        problem={outcome === 'blank' ? inLanguage(webRoomMessages).needsName : refusal}
        onChange={(text) => (setTyped(text), setOutcome(undefined))}
      />
      <button class="button">{save}</button>
      <p class="good small said-done" role="status">
        {outcome === 'saved' && messages.called(isolated(club.you.name))}
      </p>
    </Form>
  );
}

export function Membership({ club }: ClubProps): VNode {
  const messages = inLanguage(optionMessages).own;
  const [isMoving, setMoving] = useState(false);
  const isLast = club.board.counts.members === 1;
  return (
    <section class="panel stack">
      <h3>{messages.title}</h3>
      <OwnName club={club} />
      <button class="button" onClick={() => setMoving(true)}>
        {messages.move}
      </button>
      {isMoving && (
        <Dialog title={messages.move} onClose={() => setMoving(false)}>
          <p>
            {messages.howToMove} <b class="warn">{inLanguage(clubMessages).keepPrivate}</b>
          </p>
          <LinkToPass
            club={club}
            secret={{ key: club.key }}
            label={inLanguage(webRoomMessages).personalLink}
          />
        </Dialog>
      )}
      <OtherMemberships club={club} />
      <Confirmed
        club={club}
        label={inLanguage(doorMessages).forget}
        follows={messages.forgetting}
        onConfirm={() => Promise.resolve(forgetHere({ ...club, club: club.board.name }))}
      />
      <Confirmed
        club={club}
        look="grave"
        label={messages.leave}
        follows={isLast ? `${messages.leaving} ${messages.closing}` : messages.leaving}
        onConfirm={(act) => leaveForGood(club, act)}
      />
    </section>
  );
}
