// A club's name and rules, which every member may read and a founder may change.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../../../games/sueca/bots/levels.ts';
import { doorMessages } from '../../../../messages/club/page/door.ts';
import { optionMessages } from '../../../../messages/club/page/options.ts';
import { webSuecaMessages } from '../../../../messages/sueca/screens.ts';
import type { Terms } from '../../../../online/club/terms.ts';
import { MAX_NAME_LENGTH, readName } from '../../../../online/protocol/room.ts';
import { Choice, Form, Problem, TextField } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { ClockChoice } from '../../room/clock-choice.tsx';
import { RulesFields } from '../../sueca/rules-fields.tsx';
import { useDeeds } from '../asking.tsx';
import type { ClubProps } from '../session.ts';

const ADDERS = ['players', 'founders'] as const;

interface FieldsProps {
  readonly terms: Terms;
  readonly onChange: (changes: Partial<Terms>) => void;
}

function TermsFields({ terms: { rules, level, clock, padBy }, onChange }: FieldsProps): VNode {
  const [messages, { setup }] = [inLanguage(optionMessages).terms, inLanguage(webSuecaMessages)];
  return (
    <>
      <RulesFields rules={rules} onChange={(chosen) => onChange({ rules: chosen })} />
      <Choice
        label={setup.level}
        value={level}
        options={LEVELS}
        name={(option) => setup.levels[option]}
        onChange={(option) => onChange({ level: option })}
      />
      <ClockChoice clock={clock} onChange={(seconds) => onChange({ clock: seconds })} />
      <Choice
        label={messages.padBy}
        value={padBy}
        options={ADDERS}
        name={(option) => messages.adders[option]}
        onChange={(option) => onChange({ padBy: option })}
      />
    </>
  );
}

export function ClubTerms({ club }: ClubProps): VNode {
  const [{ terms: messages, save, saved }, { create }] = [
    inLanguage(optionMessages),
    inLanguage(doorMessages),
  ];
  const { act, refusal } = useDeeds(club);
  // Only what was changed here, so that saving keeps what another founder has changed meanwhile.
  const [changes, setChanges] = useState<Partial<Terms> & { readonly typed?: string }>({});
  const [isSaved, setSaved] = useState(false);
  const { typed, ...terms } = { typed: club.board.name, ...club.board.terms, ...changes };
  const [name, { isFounder }] = [readName(typed), club.you];
  const change = (more: typeof changes): void => (setChanges({ ...changes, ...more }), setSaved(false));

  async function submit(): Promise<void> {
    if (name === undefined || !(await act({ type: 'terms', name, terms }))) return;
    setChanges({});
    setSaved(true);
  }

  return (
    <Form class="panel stack" onSubmit={() => void submit()}>
      <h3>{messages.title}</h3>
      <fieldset class="field stack" disabled={!isFounder}>
        {isFounder && (
          <TextField
            label={create.name}
            value={typed}
            maxLength={MAX_NAME_LENGTH}
            problem={name === undefined ? create.needsName : undefined}
            onChange={(text) => change({ typed: text })}
          />
        )}
        <TermsFields terms={terms} onChange={change} />
      </fieldset>
      <p class="muted small">{isFounder ? messages.next : messages.readOnly}</p>
      {isFounder && (
        <button class={`button ${Object.keys(changes).length > 0 ? 'primary' : ''}`}>{save}</button>
      )}
      <Problem text={refusal} />
      <p class="good small said-done" role="status">
        {isSaved && saved}
      </p>
    </Form>
  );
}
