import { isWarning, type SheetProblem } from '../../../events/tournament/names.ts';
import { describeSheetProblem } from '../../../messages/events/sheet-problems.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import type { Remark } from '../../components/list-draft.ts';
import { language } from '../../storage/settings.ts';

export function remarkOf(problem: SheetProblem): Remark {
  const { line } = problem;
  const cause = describeSheetProblem(problem, language.value);
  const text = line === undefined ? cause : inputMessages[language.value].atLine(line, cause);
  return { line, text, tone: isWarning(problem) ? 'warn' : 'bad' };
}
