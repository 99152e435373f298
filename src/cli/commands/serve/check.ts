import { printable } from '../../../core/text.ts';
import { hostingMessages } from '../../../messages/online/hosting.ts';
import { checkServer } from '../../../server/check/check.ts';
import { EXIT } from '../../exit-codes.ts';
import type { Session } from '../../session.ts';

const MARKS = { ok: '✓', warning: '!', fault: '✗' };

export async function check({ printer, language }: Session, base: string): Promise<void> {
  const { passed, problems, verdicts } = hostingMessages[language];
  let verdict: keyof typeof MARKS = 'ok';
  for await (const finding of checkServer(base)) {
    const text = finding.problem ? problems[finding.problem](finding.detail ?? '') : passed[finding.check];
    printer.emit({ event: 'check', ...finding, text });
    printer.say(`${MARKS[finding.status]} ${printable(text)}`);
    if (finding.status !== 'ok') verdict = finding.status;
  }
  printer.emit({ event: 'checked', url: base, status: verdict });
  if (verdict === 'fault') process.exitCode = EXIT.refused;
  else printer.say(verdicts[verdict]);
}
