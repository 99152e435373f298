import type { VNode } from 'preact';
import { listMessages } from '../../messages/common/lists.ts';
import { inLanguage } from '../storage/settings.ts';
import { Dialog } from './dialog.tsx';

interface Props {
  readonly question: string;
  readonly onCancel: () => void;
  readonly onConfirm: () => void;
}

export function ConfirmRemoval({ question, onCancel, onConfirm }: Props): VNode {
  const { remove, cancel } = inLanguage(listMessages);
  return (
    <Dialog title={remove} onClose={onCancel}>
      <p>{question}</p>
      <div class="row even">
        <button class="button" onClick={onCancel}>
          {cancel}
        </button>
        <button class="button primary" onClick={onConfirm}>
          {remove}
        </button>
      </div>
    </Dialog>
  );
}
