import type { VNode } from 'preact';
import { shellMessages } from '../../../messages/web-shell.ts';
import { inLanguage } from '../../state/settings.ts';

export function Screen(): VNode {
  return <p class="page">{inLanguage(shellMessages).blurbs.treino}</p>;
}
