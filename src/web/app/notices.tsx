import type { VNode } from 'preact';
import { shellMessages } from '../../messages/common/shell.ts';
import { Icon } from '../components/icon.tsx';
import { inLanguage } from '../storage/settings.ts';
import { dismiss, notices } from './notify.ts';

export function Notices(): VNode {
  const messages = inLanguage(shellMessages);
  return (
    <div role="status">
      {notices.value.map(({ kind, reload }) => (
        <div key={kind} class="notice">
          <p>{messages.notices[kind]}</p>
          {reload && (
            <button class="button" onClick={() => void reload()}>
              {messages.reload}
            </button>
          )}
          <button class="icon-button" aria-label={messages.close} onClick={() => dismiss(kind)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
