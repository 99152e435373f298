import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { shellMessages } from '../../messages/common/shell.ts';
import { useBackStep } from '../app/router.ts';
import { inLanguage } from '../storage/settings.ts';
import { takeFocus } from './focus.ts';
import { Icon } from './icon.tsx';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. The platform traps the focus, handles Esc, and gives the focus back. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The platform gives nothing back for a dialog that is taken away while open, as after a save.
    return () => void setTimeout(() => opener instanceof HTMLElement && takeFocus(opener));
  }, []);
  const isClosed = useRef(false);
  function close(): void {
    if (isClosed.current) return;
    isClosed.current = true;
    dialog.current?.close();
    onClose();
  }
  useBackStep(true, close);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={close}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="stack">
        <div class="row between">
          <h2 id={id}>{title}</h2>
          <button class="icon-button" aria-label={inLanguage(shellMessages).close} onClick={close}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
