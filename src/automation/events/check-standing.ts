// What a pull request's check says of a story's newest run, and what `require-approval` makes of it.

import { EpicycleError } from '../../base/errors.js';
import { count } from '../../base/text.js';
import { describeCheck } from '../../engine/changed-checks/change.js';
import type { Trailer } from '../../engine/records/trailer.js';
import { disarm, inlineCode } from '../../github/safe-text.js';
import type { GateDecision } from '../../plan/gate/decide.js';
import { explainStanding, runEnding } from '../../plan/standing/wording.js';
import { pathList } from '../text/markup.js';
import type { Note } from './report.js';

type Decision = Pick<GateDecision, 'result' | 'place' | 'standing'>;

/** Anyone can write a trailer, so its words are kept on one line, and disarmed. */
const oneSafeLine = (text: string): string => disarm(text.replace(/\s+/g, ' '));

function overstepBlocks({ oversteps }: Trailer): string[] {
  const items = oversteps.map(({ who, what, paths }) => {
    const files = paths.length > 0 ? ` Files: ${pathList(paths)}.` : '';
    return `- ${oneSafeLine(`The ${who} ${what}`).replace(/\.$/, '')}.${files}`;
  });
  return items.length > 0 ? ['**Oversteps**', items.join('\n')] : [];
}

function changedCheckBlocks({ checks, checksLeftOut }: Trailer): string[] {
  const items = checks.map((check) => `- ${inlineCode(check.path)}: ${oneSafeLine(describeCheck(check))}`);
  if (checksLeftOut > 0) items.push(`- ${count(checksLeftOut, 'more is', 'more are')} in the run's report.`);

  return items.length > 0 ? ['**Changed checks**, which a reviewer should look at', items.join('\n')] : [];
}

/** How the run ended, with its oversteps and changed checks. */
export function runBlocks(trailer: Trailer | undefined): string[] {
  if (!trailer) return [];

  const ending = trailer.damaged
    ? "The trailer of the story's newest run is damaged, so that run counts as not approved."
    : `The story's newest run, ${inlineCode(trailer.id)}, ended with ${inlineCode(trailer.reason)}.`;
  return [ending, ...overstepBlocks(trailer), ...changedCheckBlocks(trailer)];
}

/** A run that stops early can leave its story IN PROGRESS. Such a story has no standing, and no approval either. */
function whyUnapproved({ result, standing }: Decision, trailer: Trailer | undefined): string | undefined {
  if (standing) return standing.name === 'not-approved' ? explainStanding(standing) : undefined;

  const stoppedEarly = trailer && !trailer.approved && result.decision !== 'done';
  return stoppedEarly ? runEnding(trailer) : undefined;
}

/** The error with which `require-approval` fails a step, if it does. */
export function approvalError(decision: Decision, trailer: Trailer | undefined): EpicycleError | undefined {
  const why = whyUnapproved(decision, trailer);
  if (!why) return undefined;

  const { result, place } = decision;
  return new EpicycleError({
    code: 'NOT_APPROVED',
    exitCode: 1,
    message: `${result.epic} ${result.step} is not approved: ${why}`,
    fix: 'Converge the story again, or review it yourself: set it to IN REVIEW, and add your decision to its Review Log.',
    ...place,
  });
}

/** The warning that `require-approval` gives, if it gives one. */
export function approvalWarning({ result, place, standing }: Decision): Note | undefined {
  if (standing?.name !== 'log-only' && standing?.name !== 'changed-since') return undefined;

  const message = `${result.epic} ${result.step} is ${standing.name}: ${explainStanding(standing)}.`;
  return { level: 'warning', message, ...place };
}
