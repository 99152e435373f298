import type { VNode } from 'preact';
import { shellMessages } from '../../messages/common/shell.ts';
import { Icon } from '../components/icon.tsx';
import { inLanguage } from '../storage/settings.ts';
import { hasUnsaved } from '../storage/texts.ts';
import { dismiss, notices } from './notify.ts';
import { isUpdating, reloadLatest } from './offline.ts';
import { linkTo } from './router.ts';

export function Notices(): VNode {
  const messages = inLanguage(shellMessages);
  const backUp = (
    <a class="button compact" href={linkTo('ajustes')}>
      {messages.backUp}
    </a>
  );
  const reload = (
    <button class="button compact" disabled={isUpdating.value} onClick={() => void reloadLatest()}>
      {isUpdating.value ? messages.loading : messages.reload}
    </button>
  );
  const remedies = { 'nearly-full': backUp, damaged: null, newer: reload, update: reload };
  return (
    <div role="status">
      {hasUnsaved.value && (
        <div class="notice">
          <p class="bad">{messages.notices.unsaved}</p>
          {backUp}
        </div>
      )}
      {notices.value.map((notice) => (
        <div key={notice} class="notice">
          <p>{messages.notices[notice]}</p>
          {remedies[notice]}
          <button class="icon-button" aria-label={messages.close} onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
