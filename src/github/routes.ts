const REPO = '/repos/{owner}/{repo}';
const THREAD_READ = 'issues: read` and `pull-requests: read';
const THREAD_WRITE = 'issues: write` and `pull-requests: write';

export interface Route {
  /** Method and path, as GitHub's OpenAPI description spells them. */
  endpoint: string;
  /** Completes "could not …". */
  action: string;
  needs: string;
  /** Whether sending it twice does what sending it once does. Only such a call is repeated after a 5xx. */
  repeatable: boolean;
  /** GitHub refuses such a call when the commits change a workflow, and does not always say so. */
  movesBranch?: boolean;
}

const read = (path: string, action: string, needs: string): Route => ({
  endpoint: `GET ${REPO}${path}`,
  action,
  needs,
  repeatable: true,
});

const write = (method: string, path: string, action: string, needs: string): Route => ({
  endpoint: `${method} ${REPO}${path}`,
  action,
  needs,
  repeatable: false,
});

const repeatable = (...route: Parameters<typeof write>): Route => ({ ...write(...route), repeatable: true });

const movingBranch = (route: Route): Route => ({ ...route, movesBranch: true });

/** A job that goes on to write a scope is told to grant that at once, and not `read` first. */
export function forJob<Call extends Pick<Route, 'needs'>>(route: Call, writes: readonly string[]): Call {
  const raise = (permission: string, scope: string): string =>
    writes.includes(scope) ? `${scope}: write` : permission;
  return { ...route, needs: route.needs.replace(/([\w-]+): read/g, raise) };
}

/** What answering a comment can take, in the app and in the commands workflow. */
export const WRITTEN_BY_COMMANDS = ['actions', 'contents', 'issues', 'pull-requests'];

/** Every REST call that Epicycle makes. */
export const ROUTES = {
  repository: read('', 'read the repository', 'metadata: read'),
  permission: read('/collaborators/{username}/permission', 'look up a permission', 'metadata: read'),
  branchRules: read('/rules/branches/{branch}', "read the branch's rules", 'metadata: read'),

  comments: read('/issues/{issue_number}/comments', 'read the comments', THREAD_READ),
  createComment: write('POST', '/issues/{issue_number}/comments', 'post a comment', THREAD_WRITE),
  updateComment: repeatable('PATCH', '/issues/comments/{comment_id}', 'edit a comment', THREAD_WRITE),
  deleteComment: repeatable('DELETE', '/issues/comments/{comment_id}', 'delete a comment', THREAD_WRITE),
  react: repeatable('POST', '/issues/comments/{comment_id}/reactions', 'add a reaction', THREAD_WRITE),

  pull: read('/pulls/{pull_number}', 'read the pull request', 'pull-requests: read'),
  pulls: read('/pulls', 'list pull requests', 'pull-requests: read'),
  pullFiles: read('/pulls/{pull_number}/files', "list the pull request's files", 'pull-requests: read'),
  pullsOfCommit: read('/commits/{commit_sha}/pulls', "find the commit's pull requests", 'pull-requests: read'),
  createPull: write('POST', '/pulls', 'open a pull request', 'pull-requests: write'),
  updatePull: repeatable('PATCH', '/pulls/{pull_number}', 'update the pull request', 'pull-requests: write'),
  reviews: read('/pulls/{pull_number}/reviews', 'read the reviews', 'pull-requests: read'),
  reviewComments: read('/pulls/{pull_number}/comments', 'read the review comments', 'pull-requests: read'),
  checkRuns: read('/commits/{ref}/check-runs', 'read the checks', 'checks: read'),
  // Only the newest status of a context counts, so a second copy is harmless.
  createStatus: repeatable('POST', '/statuses/{sha}', "set the commit's status", 'statuses: write'),

  commits: read('/commits', 'list the commits', 'contents: read'),
  compare: read('/compare/{basehead}', 'compare two commits', 'contents: read'),
  matchingRefs: read('/git/matching-refs/{ref}', 'list branches', 'contents: read'),
  ref: read('/git/ref/{ref}', 'read the branch', 'contents: read'),
  createRef: movingBranch(write('POST', '/git/refs', 'create the branch', 'contents: write')),
  updateRef: movingBranch(write('PATCH', '/git/refs/{ref}', 'move the branch', 'contents: write')),
  deleteRef: repeatable('DELETE', '/git/refs/{ref}', 'delete the branch', 'contents: write'),
  blob: read('/git/blobs/{file_sha}', 'read a file', 'contents: read'),
  contents: read('/contents/{path}', 'read a file', 'contents: read'),
  tree: read('/git/trees/{tree_sha}', "list a commit's files", 'contents: read'),
  commit: read('/git/commits/{commit_sha}', 'read a commit', 'contents: read'),
  // Git objects that no branch points to change nothing, so a second copy is harmless.
  createBlob: repeatable('POST', '/git/blobs', 'store a file', 'contents: write'),
  createTree: repeatable('POST', '/git/trees', 'store a tree', 'contents: write'),
  createCommit: repeatable('POST', '/git/commits', 'store a commit', 'contents: write'),
  // A second merge of the same commit finds nothing to do.
  merge: movingBranch(repeatable('POST', '/merges', 'merge', 'contents: write')),

  dispatch: write('POST', '/actions/workflows/{workflow_id}/dispatches', 'start the workflow', 'actions: write'),
  runs: read('/actions/workflows/{workflow_id}/runs', "list the workflow's runs", 'actions: read'),
  run: read('/actions/runs/{run_id}', 'read the run', 'actions: read'),
  cancelRun: repeatable('POST', '/actions/runs/{run_id}/cancel', 'cancel the run', 'actions: write'),
  artifacts: read('/actions/runs/{run_id}/artifacts', "list the run's artifacts", 'actions: read'),
  jobLog: read('/actions/jobs/{job_id}/logs', "download a job's log", 'actions: read'),
  downloadArtifact: read('/actions/artifacts/{artifact_id}/{archive_format}', 'download an artifact', 'actions: read'),
} satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;
