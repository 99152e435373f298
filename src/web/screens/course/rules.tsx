import type { VNode } from 'preact';
import { shellMessages } from '../../../messages/common/shell.ts';
import { rulesMessages } from '../../../messages/course/rules.ts';
import { linkTo } from '../../app/router.ts';
import { RulesSheet } from '../../components/rules-sheet.tsx';
import { inLanguage } from '../../storage/settings.ts';

export function Screen(): VNode {
  return (
    <div class="page stack">
      <RulesSheet heading="h2" />
      <div class="row even">
        <a class="button primary" href={linkTo('curso')}>
          {inLanguage(rulesMessages).learn}
        </a>
        <a class="button" href={linkTo('sueca')}>
          {inLanguage(shellMessages).play}
        </a>
      </div>
    </div>
  );
}
