import { EpicycleError, EXIT } from '../base/errors.js';
import { redactSecrets } from '../base/secrets.js';
import type { Route } from './routes.js';

export type GitHubErrorCode =
  | 'GITHUB_BAD_TOKEN'
  | 'GITHUB_FORBIDDEN'
  | 'GITHUB_NOT_FOUND'
  | 'GITHUB_RATE_LIMITED'
  | 'GITHUB_REFUSED'
  /** A 5xx, a timeout or a dropped connection. A write may have landed all the same. */
  | 'GITHUB_UNAVAILABLE'
  | 'BRANCH_MOVED'
  | 'BRANCH_PROTECTED'
  | 'PULL_REQUESTS_FORBIDDEN';

/** What came back from a call that failed. `status` is 0 when nothing did. */
export interface Refusal {
  status: number;
  /** GitHub's own text. */
  words: string;
  headers: Record<string, string | undefined>;
}

export class GitHubError extends EpicycleError {
  declare readonly code: GitHubErrorCode;
  readonly status: number;
  readonly words: string;
  /** Of the REST call that was refused, as `ROUTES` spells it. */
  readonly endpoint: string | undefined;

  constructor(
    code: GitHubErrorCode,
    problem: string,
    fix: string,
    refusal: Pick<Refusal, 'status' | 'words'>,
    endpoint?: string,
  ) {
    const words = redactSecrets(refusal.words).replace(/\s+/g, ' ').trim().slice(0, 500);
    const message = `${problem} (${refusal.status ? `HTTP ${refusal.status}: ` : ''}${words})`;
    super({ code, exitCode: EXIT.io, message, fix });
    this.status = refusal.status;
    this.words = words;
    this.endpoint = endpoint;
  }
}

export function isGitHubError(error: unknown, ...codes: GitHubErrorCode[]): error is GitHubError {
  return error instanceof GitHubError && (codes.length === 0 || codes.includes(error.code));
}

/** Whether the same call may well succeed later. */
export function isPassing(error: unknown): error is GitHubError {
  return isGitHubError(error, 'GITHUB_UNAVAILABLE', 'GITHUB_RATE_LIMITED');
}

/** Undefined in place of a 404. */
export async function unlessMissing<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (isGitHubError(error, 'GITHUB_NOT_FOUND')) return undefined;
    throw error;
  }
}

/** Undefined in place of a 404 or a 403, for a call whose answer one can do without. */
export async function unlessHidden<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await unlessMissing(call);
  } catch (error) {
    if (isGitHubError(error, 'GITHUB_FORBIDDEN')) return undefined;
    throw error;
  }
}

export function isRateLimit({ status, words, headers }: Refusal): boolean {
  if (status !== 403) return status === 429;
  return headers['retry-after'] !== undefined || /rate limit|abuse detection/i.test(words);
}

export function isAboutToken({ status, words }: Refusal): boolean {
  return status === 401 || (status === 403 && /not accessible by integration/i.test(words));
}

/** GitHub documents no codes for these, so they are told apart by their wording. */
const KNOWN_REFUSALS: readonly [words: RegExp, code: GitHubErrorCode, problem: string, fix: string][] = [
  [
    /not permitted to create or approve pull requests/i,
    'PULL_REQUESTS_FORBIDDEN',
    'this repository does not let workflows open pull requests',
    'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings → Actions → General, in the repository and in its organisation.',
  ],
  [
    /STALE_DATA|expected branch to point to|is at \w+ but expected \w+|not a fast.forward/i,
    'BRANCH_MOVED',
    'the branch moved in the meantime',
    'Try again from its new tip.',
  ],
  [
    /protected branch|BRANCH_PROTECTION|rule violation|GH006|GH013|through a pull request/i,
    'BRANCH_PROTECTED',
    'the branch is protected',
    'Bring the change in through a pull request, or use the token of an App that may bypass the rule.',
  ],
  [
    /without .?workflows?.? (permission|scope)/i,
    'GITHUB_FORBIDDEN',
    'the token may not change workflow files',
    'Make this change with git, or use the token of an App that has `workflows: write`.',
  ],
];

/** `action` completes "could not …". `needs` is the permission, as a workflow spells it. */
export function explainRefusal(refusal: Refusal, route: Omit<Route, 'endpoint'> & Partial<Route>): GitHubError {
  const { action, needs, movesBranch, endpoint } = route;
  const error = (code: GitHubErrorCode, problem: string, fix: string): GitHubError =>
    new GitHubError(code, `could not ${action}: ${problem}`, fix, refusal, endpoint);
  const { status, words } = refusal;
  if (status === 0 || status >= 500) {
    return error('GITHUB_UNAVAILABLE', 'GitHub did not answer properly', 'Try again in a few minutes.');
  }
  if (isRateLimit(refusal)) {
    const fix = "Try again when the limit has reset. An App's token has a higher limit than the default one.";
    return error('GITHUB_RATE_LIMITED', "GitHub's rate limit is used up", fix);
  }
  const known = KNOWN_REFUSALS.find(([pattern]) => pattern.test(words));
  if (known) return error(known[1], known[2], known[3]);
  if (status === 401) return error('GITHUB_BAD_TOKEN', 'the token is wrong or has expired', 'Pass a valid token.');
  if (status === 403) {
    const fix = `Grant \`${needs}\`, under the job's \`permissions:\` or in the App's settings. A pull request from a fork always gets a read-only token.`;
    const workflows =
      ' If that is granted already, the commits change a file under `.github/workflows/`. That takes `workflows: write`, which only an App can have, so make this change with git.';
    return error('GITHUB_FORBIDDEN', 'the token is not allowed to', movesBranch ? fix + workflows : fix);
  }
  if (status === 404 || status === 410) {
    return error('GITHUB_NOT_FOUND', 'it was not found', `Check that it exists, and that the token has \`${needs}\`.`);
  }
  return error('GITHUB_REFUSED', 'GitHub refused', "Correct what GitHub's message names, then try again.");
}
