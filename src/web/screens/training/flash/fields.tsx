import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseWhole } from '../../../../core/amount.ts';
import { isWholeIn } from '../../../../core/checks.ts';
import { isBlank } from '../../../../core/text.ts';
import { FLASH_LIMITS } from '../../../../training/drills/flash.ts';
import { VOICES } from '../../../../training/progress/settings.ts';
import { drillMessages } from '../../../../messages/training/drills.ts';
import { flashMessages } from '../../../../messages/training/flash-drill.ts';
import { Choice, TextField, Toggle } from '../../../components/fields.tsx';
import { changeProfile, changeSettings, profile } from '../../../storage/progress.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { voice } from '../../../device/speech.ts';
import { NumberField, PaceFields, setting } from '../setting-fields.tsx';

/** Null for no maximum, and undefined for text that is not one. */
function readTotal(text: string): number | null | undefined {
  if (isBlank(text)) return null;
  const total = parseWhole(text, language.value);
  return total.ok && isWholeIn(total.value, FLASH_LIMITS.maxTotal) ? total.value : undefined;
}

export function FlashFields({ onReadable }: { readonly onReadable: (isReadable: boolean) => void }): VNode {
  const messages = inLanguage(flashMessages);
  const { digits, subtraction, carrying, maxTotal } = profile.value.flash;
  const [typed, setTyped] = useState(String(maxTotal ?? ''));
  const [startsOpen] = useState(
    subtraction || !carrying || maxTotal !== null || profile.value.voice !== 'seen',
  );

  function typeTotal(text: string): void {
    const total = readTotal(text);
    setTyped(text);
    onReadable(total !== undefined);
    if (total !== undefined) changeSettings('flash', { maxTotal: total });
  }

  return (
    <>
      <NumberField
        label={messages.digits}
        range={FLASH_LIMITS.digits}
        value={digits}
        onChange={(chosen) => changeSettings('flash', { digits: chosen, unit: 1 })}
      />
      <NumberField label={messages.count} range={FLASH_LIMITS.count} {...setting('flash', 'count')} />
      <PaceFields label={messages.pace} range={FLASH_LIMITS.interval} {...setting('flash', 'interval')} />
      <details open={startsOpen}>
        <summary>{inLanguage(drillMessages).more}</summary>
        <div class="stack">
          <Toggle label={messages.subtraction} {...setting('flash', 'subtraction')} />
          <Toggle
            label={messages.noCarrying}
            value={!carrying}
            onChange={(isOn) => changeSettings('flash', { carrying: !isOn })}
          />
          <TextField
            label={messages.maxTotal}
            value={typed}
            numeric
            placeholder={messages.none}
            maxLength={12}
            problem={readTotal(typed) === undefined ? messages.badTotal : undefined}
            onChange={typeTotal}
          />
          {voice.value === undefined ? (
            <p class="muted small">{messages.noVoice}</p>
          ) : (
            <Choice
              label={messages.voice}
              value={profile.value.voice}
              options={VOICES}
              name={(mode) => messages.voices[mode]}
              onChange={(mode) => changeProfile({ voice: mode })}
            />
          )}
        </div>
      </details>
    </>
  );
}
