import { allows } from './permissions.js';
import { NO_DRAFTS, Refusal } from './refusal.js';

const failure = (type: string, message: string) => ({ data: null, errors: [{ type, message }] });

function createCommitOnBranch(fake, caller, { branch, expectedHeadOid, message, fileChanges }) {
  const repo = fake.repositoryFor(caller, branch.repositoryNameWithOwner);
  if (!repo) return failure('NOT_FOUND', 'Could not resolve to a Repository');
  if (!allows(caller, 'contents: write')) return failure('FORBIDDEN', 'Resource not accessible by integration');
  const tip = repo.tip(branch.branchName);
  if (!tip) return failure('NOT_FOUND', 'Branch not found');
  if (tip !== expectedHeadOid) {
    // GitHub words a race in this way when it is lost at the very last moment.
    if (fake.callsRacesForbidden) return failure('FORBIDDEN', `is at ${tip} but expected ${expectedHeadOid}`);
    return failure(
      'STALE_DATA',
      `Expected branch to point to "${expectedHeadOid}" but it did not. Pull and try again.`,
    );
  }
  const files = Object.fromEntries([
    ...(fileChanges.additions ?? []).map(({ path, contents }) => [path, Buffer.from(contents, 'base64')]),
    ...(fileChanges.deletions ?? []).map(({ path }) => [path, null]),
  ]);
  const oid = repo.git.commitFiles(
    tip,
    files,
    [message.headline, message.body].filter(Boolean).join('\n\n'),
    caller.login,
  );
  try {
    repo.moveBranch(caller, branch.branchName, repo.signFor(caller, oid));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return failure('FORBIDDEN', error.message);
  }
  return { data: { createCommitOnBranch: { commit: { oid } } } };
}

/** As on GitHub, a file with a zero byte has no text, and bytes that are not UTF-8 are replaced. */
function blobTexts(fake, caller, query: string, { owner, name }) {
  const repo = fake.repositoryFor(caller, `${owner}/${name}`);
  if (!repo) return failure('NOT_FOUND', 'Could not resolve to a Repository');
  if (!allows(caller, 'contents: read')) return failure('FORBIDDEN', 'Resource not accessible by integration');

  const fields = [...query.matchAll(/(\w+): object\(oid: "(\w{40})"\) \{ \.\.\. on Blob \{ text \} \}/g)];
  const blobs = fields.map(([, alias, sha]) => {
    const bytes = Buffer.from(repo.git.blob(sha));
    return [alias, { text: bytes.includes(0) ? null : bytes.toString() }];
  });
  return { data: { repository: Object.fromEntries(blobs) } };
}

function updateRefs(fake, caller, { repositoryId, refUpdates: [{ name, beforeOid, afterOid, force }] }) {
  const repo = fake.repositoryFor(caller, repositoryId.replace(/^R_/, ''));
  if (!repo) return failure('NOT_FOUND', 'Could not resolve to a node');
  if (!allows(caller, 'contents: write')) return failure('FORBIDDEN', 'Resource not accessible by integration');

  const tip = repo.git.ref(name);
  const isForward = repo.git.mergeBase(tip, afterOid) === tip;
  if (tip !== beforeOid || !(isForward || (force && repo.allowsForcePushes))) {
    return failure('UNPROCESSABLE', 'The ref cannot be updated');
  }

  repo.moveBranch(caller, name.replace('refs/heads/', ''), afterOid);
  return { data: { updateRefs: { clientMutationId: null } } };
}

function setDraft(fake, caller, mutation: string, { pullRequestId }) {
  const [, name, number] = /^PR_(.+)#(\d+)$/.exec(pullRequestId) ?? [];
  const repo = fake.repositoryFor(caller, name);
  const pull = repo?.threads.get(Number(number));
  if (!pull) return failure('NOT_FOUND', 'Could not resolve to a node');
  // GitHub asks for both, although no file changes.
  if (!allows(caller, 'pull-requests: write') || !allows(caller, 'contents: write')) {
    return failure('FORBIDDEN', 'Resource not accessible by integration');
  }

  const draft = mutation === 'convertPullRequestToDraft';
  if (draft && !repo.allowsDrafts) return failure('UNPROCESSABLE', NO_DRAFTS);
  pull.draft = draft;
  return { data: { [mutation]: { clientMutationId: null } } };
}

/** As on GitHub, a new title is an event of the timeline, and leaves `lastEditedAt` as it was. */
function issueEdits(fake, caller, { owner, name, number }) {
  const thread = fake.repositoryFor(caller, `${owner}/${name}`)?.threads.get(number);
  if (!thread || thread.head) return failure('NOT_FOUND', 'Could not resolve to an Issue');
  if (!allows(caller, 'issues: read')) return failure('FORBIDDEN', 'Resource not accessible by integration');

  const { title, body, editedAt = null, renamedAt } = thread;
  const timelineItems = { nodes: renamedAt ? [{ createdAt: renamedAt }] : [] };
  return { data: { repository: { issue: { title, body, lastEditedAt: editedAt, timelineItems } } } };
}

/** The operations that Epicycle uses, told apart by name. */
export function answerGraphql(fake, caller, { query, variables }) {
  if (query.includes('createCommitOnBranch(input: $input)')) return createCommitOnBranch(fake, caller, variables.input);
  if (query.includes('updateRefs(input: $input)')) return updateRefs(fake, caller, variables.input);
  if (query.includes('viewer { login }')) return { data: { viewer: { login: caller.login } } };
  if (query.includes('RENAMED_TITLE_EVENT')) return issueEdits(fake, caller, variables);
  if (query.includes('... on Blob')) return blobTexts(fake, caller, query, variables);

  const [, draftMutation] = /(convertPullRequestToDraft|markPullRequestReadyForReview)\(input/.exec(query) ?? [];
  if (draftMutation) return setDraft(fake, caller, draftMutation, variables.input);
  throw new Error(`The fake GitHub does not know this query: ${query}`);
}
