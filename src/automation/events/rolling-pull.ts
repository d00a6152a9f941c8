import { EpicycleError } from '../../base/errors.js';
import { branchTip, compareUrl } from '../../github/branches.js';
import type { GitHub } from '../../github/client.js';
import { isGitHubError } from '../../github/errors.js';
import { hasDescription, withDescription } from '../../github/pull-body.js';
import { createPull, type Pull, updatePull } from '../../github/pulls.js';
import { inlineCode } from '../../github/safe-text.js';
import type { DoneMark } from './pending-done.js';
import type { RollingBranch, RollingKind } from './rolling-branch.js';

const nameOf = ({ epic, step }: DoneMark): string => `${epic} ${step}`;

export function describeRollingPull(
  { intro }: RollingKind,
  marks: readonly DoneMark[],
  paths: readonly string[],
): string {
  const list = (title: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`### ${title}`, items.map((item) => `- ${inlineCode(item)}`).join('\n')] : [];
  return [
    `${intro} Later runs add to this pull request, and keep edits that you make to a summary here.`,
    ...list('Stories marked DONE', marks.filter(({ status }) => status === 'DONE').map(nameOf)),
    ...list('Stories that said DONE without an approval', marks.filter(({ status }) => status !== 'DONE').map(nameOf)),
    ...list('Files', paths.toSorted()),
  ].join('\n\n');
}

/** The first release did not mark its part of the body: one sentence, and then headed lists of code. */
const FIRST_RELEASES_BODY =
  /^.* keep edits that you make to a summary here\.(?:\n\n### (?:Stories .*|Files)\n(?:\n- `.*`$)+)*/m;

/** The pull request's body with `description` in place of the last one. What people have added stays. */
function describedAgain({ body }: Pull, description: string): string {
  if (hasDescription(body)) return withDescription(body, description);

  return withDescription(body.replaceAll('\r\n', '\n').replace(FIRST_RELEASES_BODY, ''), description);
}

/** Opens or updates the pull request. Where that is not allowed, the error says so and links the branch. */
export async function keepRollingPull(
  github: GitHub,
  { name, openPull }: RollingBranch,
  wanted: { base: string; title: string; body: string },
): Promise<Pull | EpicycleError> {
  try {
    if (!openPull) return await createPull(github, { ...wanted, body: withDescription('', wanted.body), head: name });

    const body = describedAgain(openPull, wanted.body);
    const isCurrent = body === openPull.body.replaceAll('\r\n', '\n');
    return isCurrent ? openPull : await updatePull(github, openPull.number, { body });
  } catch (cause) {
    if (!isGitHubError(cause, 'PULL_REQUESTS_FORBIDDEN', 'GITHUB_FORBIDDEN')) throw cause;
    const { code, exitCode, message } = cause;
    const fix = `${cause.fix} The changes are safe on the branch ${name}: ${compareUrl(github, wanted.base, name)}`;
    return new EpicycleError({ code, exitCode, message, fix, cause });
  }
}

/** For a branch with nothing left to bring. A closed pull request discards its work, so none may have joined it since. */
export async function closeRollingPull(github: GitHub, { name, openPull, head }: RollingBranch): Promise<void> {
  if (!openPull) return;
  await updatePull(github, openPull.number, { state: 'closed' });
  if ((await branchTip(github, name)) !== head) await updatePull(github, openPull.number, { state: 'open' });
}
