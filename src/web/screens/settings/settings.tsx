import './settings.css';
import type { VNode } from 'preact';
import { LANGUAGES } from '../../../core/language.ts';
import { MAX_NAME_LENGTH } from '../../../games/sueca/formats/challenge.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { Choice, TextField, Toggle } from '../../components/fields.tsx';
import { inLanguage, settings, SPEEDS, THEMES } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';
import { update } from '../../storage/stored.ts';
import { Backup } from './backup.tsx';

/** Each in its own words, so that anyone can find theirs. */
const LANGUAGE_NAMES = { 'pt-BR': 'Português (BR)', 'pt-PT': 'Português (PT)', en: 'English' };

export function Screen(): VNode {
  const labels = inLanguage(shellMessages).settings;
  const now = settings.value;
  const setSound = (sound: boolean): void => {
    update(settings, { sound });
    playSound('trick');
  };
  return (
    <div class="page stack">
      <div class="panel stack">
        <div class="languages">
          {' '}
          <Choice
            label={labels.language}
            value={now.language}
            options={['auto', ...LANGUAGES] as const}
            name={(option) => (option === 'auto' ? labels.automatic : LANGUAGE_NAMES[option])}
            onChange={(language) => update(settings, { language })}
          />
        </div>
        <Choice
          label={labels.theme}
          value={now.theme}
          options={THEMES}
          name={(theme) => labels.themes[theme]}
          onChange={(theme) => update(settings, { theme })}
        />
        <Toggle label={labels.sound} value={now.sound} onChange={setSound} />
        <Toggle
          label={labels.fourColours}
          value={now.fourColours}
          onChange={(fourColours) => update(settings, { fourColours })}
        />
      </div>
      <div class="panel stack">
        <h2>Sueca</h2>
        <TextField
          label={labels.name}
          value={now.name}
          maxLength={MAX_NAME_LENGTH}
          onChange={(name) => update(settings, { name })}
        />
        <Choice
          label={labels.speed}
          value={now.speed}
          options={SPEEDS}
          name={(speed) => labels.speeds[speed]}
          onChange={(speed) => update(settings, { speed })}
        />
        <Toggle label={labels.guide} value={now.guide} onChange={(guide) => update(settings, { guide })} />
      </div>
      <Backup />
      <p class="muted small">
        {labels.credits} <a href="licences.txt">{labels.licences}</a>
      </p>
    </div>
  );
}
