// The fake's state in GitHub's shapes. `complete` in schemas.ts adds the required fields that are left out here.
import type { FakeRepository } from './repository.js';

export function user(login: string) {
  const id = [...login].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1_000_003, 7);
  return { login, id, type: login.endsWith('[bot]') ? 'Bot' : 'User' };
}

export function repository(repo: FakeRepository, fullName = repo.name) {
  const [owner, name] = fullName.split('/');
  const fork = fullName !== repo.name;
  return {
    id: fork ? repo.id + 1_000_000 : repo.id,
    node_id: `R_${fullName}`,
    name,
    full_name: fullName,
    owner: user(owner),
    fork,
    html_url: `${repo.fake.serverUrl}/${fullName}`,
    default_branch: repo.defaultBranch,
  };
}

const threadUrl = (repo: FakeRepository, thread) => `${repo.url}/${thread.head ? 'pull' : 'issues'}/${thread.number}`;

export function issue(repo: FakeRepository, thread) {
  const { id, number, title, body, state } = thread;
  return { id, number, title, body: body || null, state, user: user(thread.author), html_url: threadUrl(repo, thread) };
}

export function comment(repo: FakeRepository, { id, body, author, thread, createdAt, updatedAt }) {
  const html_url = `${threadUrl(repo, repo.threads.get(thread))}#issuecomment-${id}`;
  return { id, body, user: user(author), html_url, created_at: createdAt, updated_at: updatedAt };
}

/** As lists give it. */
export function pullSummary(repo: FakeRepository, pull) {
  const sha = repo.headOf(pull);
  return {
    ...issue(repo, pull),
    node_id: `PR_${repo.name}#${pull.number}`,
    draft: pull.draft,
    merged_at: pull.mergedAt ?? null,
    merge_commit_sha: pull.mergeCommit ?? null,
    head: {
      ref: pull.head,
      sha,
      repo: repository(repo, pull.fork ? `contributor/${repo.name.split('/')[1]}` : repo.name),
    },
    base: { ref: pull.base, sha: pull.baseSha, repo: repository(repo) },
  };
}

export function pullChanges(repo: FakeRepository, pull) {
  const head = repo.headOf(pull);
  return repo.git.diff(repo.git.mergeBase(pull.baseSha, head), head);
}

export function pull(repo: FakeRepository, pull) {
  return { ...pullSummary(repo, pull), merged: Boolean(pull.mergedAt), changed_files: pullChanges(repo, pull).length };
}

export function commit(repo: FakeRepository, sha: string) {
  const { tree, parents, message } = repo.git.commit(sha);
  const verification = { verified: repo.signed.has(sha) };
  return { sha, commit: { message, tree: { sha: tree }, verification }, parents: parents.map((sha) => ({ sha })) };
}

export function run(repo: FakeRepository, run) {
  return {
    id: run.id,
    // GitHub puts the run's name here too, in place of the workflow's.
    name: run.title,
    display_title: run.title,
    path: `.github/workflows/${run.workflow}`,
    event: 'workflow_dispatch',
    head_branch: run.ref,
    head_sha: run.sha,
    run_attempt: run.attempt,
    status: run.status,
    conclusion: run.conclusion,
    actor: user(run.actor),
    html_url: `${repo.url}/actions/runs/${run.id}`,
    created_at: run.createdAt,
    run_started_at: run.startedAt,
  };
}
