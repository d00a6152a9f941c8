import { createHmac, randomUUID } from 'node:crypto';
import type { FakeRepository } from './repository.js';
import { EVENT_SCHEMAS, webhooks } from './schemas.js';
import * as wire from './wire.js';

/** `sha` and `ref` are the `GITHUB_SHA` and `GITHUB_REF` of a workflow that the event starts. */
export interface FakeEvent {
  name: string;
  payload: Record<string, unknown>;
  sha: string;
  ref: string;
}

/** Builders of event payloads. Each is checked against GitHub's description of it. */
export function eventsOf(repo: FakeRepository) {
  const onBranch = (branch = repo.defaultBranch) => ({ sha: repo.tip(branch), ref: `refs/heads/${branch}` });

  function event(name: string, fields, sender: string, place = onBranch()): FakeEvent {
    const schema = EVENT_SCHEMAS[[name, fields.action].filter(Boolean).join('-').replaceAll('_', '-')];
    const common = { repository: wire.repository(repo), sender: wire.user(sender), installation: { id: repo.id } };
    const payload = webhooks.complete(schema, { ...fields, ...common });
    const problems = webhooks.problems(schema, payload);
    if (problems.length > 0)
      throw new Error(`The ${name} payload is not as GitHub describes it: ${problems.join('; ')}`);
    return { name, payload, ...place };
  }

  function pushedCommit(id: string) {
    const { tree, message, author } = repo.git.commit(id);
    return { id, tree_id: tree, message, author: { name: author }, committer: { name: author } };
  }

  return {
    /** Takes what `repo.comment` returns. */
    issueComment(comment, action: 'created' | 'edited' = 'created') {
      const thread = repo.threads.get(comment.thread);
      const issue = {
        ...wire.issue(repo, thread),
        pull_request: thread.head && { merged_at: thread.mergedAt ?? null },
      };
      return event('issue_comment', { action, issue, comment: wire.comment(repo, comment) }, comment.author);
    },

    pullRequest(number: number, action: 'opened' | 'synchronize' | 'closed' = 'opened') {
      const pull = repo.threads.get(number);
      const place = pull.mergedAt
        ? { sha: pull.mergeCommit, ref: `refs/heads/${pull.base}` }
        : { sha: repo.testMerge(number), ref: `refs/pull/${number}/merge` };
      return event('pull_request', { action, number, pull_request: wire.pull(repo, pull) }, pull.author, place);
    },

    /** Takes what `repo.mergePull` returns. By default, the last commit of the default branch. */
    push({ branch = repo.defaultBranch, after = repo.tip(branch), before = repo.git.commit(after).parents[0] } = {}) {
      const ref = `refs/heads/${branch}`;
      const commits = (before ? repo.git.commitsBetween(before, after) : [after]).map(pushedCommit);
      const fields = {
        ref,
        before: before ?? '0'.repeat(40),
        after,
        created: !before,
        commits,
        head_commit: pushedCommit(after),
      };
      return event('push', fields, 'maintainer', { sha: after, ref });
    },

    mergeGroup(number: number) {
      const pull = repo.threads.get(number);
      const sha = repo.testMerge(number);
      const ref = `refs/heads/gh-readonly-queue/${pull.base}/pr-${number}-${pull.baseSha}`;
      repo.git.setRef(ref, sha);
      const merge_group = {
        head_sha: sha,
        head_ref: ref,
        base_sha: pull.baseSha,
        base_ref: `refs/heads/${pull.base}`,
        head_commit: pushedCommit(sha),
      };
      return event('merge_group', { action: 'checks_requested', merge_group }, 'maintainer', { sha, ref });
    },

    /** Takes one of `repo.runs`. */
    workflowDispatch(run) {
      const place = { sha: run.sha, ref: `refs/heads/${run.ref}` };
      const fields = { inputs: run.inputs, ref: place.ref, workflow: `.github/workflows/${run.workflow}` };
      return event('workflow_dispatch', fields, run.actor, place);
    },

    /** Takes what `repo.finishRun` returns. */
    workflowRunCompleted(run) {
      const workflow_run = wire.run(repo, run);
      return event(
        'workflow_run',
        { action: 'completed', workflow_run, workflow: { path: workflow_run.path } },
        run.actor,
      );
    },

    /** No webhook has this event, so GitHub describes no payload for it. */
    schedule(cron = '17 3 * * 1'): FakeEvent {
      return { name: 'schedule', payload: { schedule: cron }, ...onBranch() };
    },
  };
}

/** Sends a signed webhook delivery. Passing the same `id` again makes a redelivery. */
export function deliver(url: string, secret: string, { name, payload }: FakeEvent, id: string = randomUUID()) {
  const body = JSON.stringify(payload);
  const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  const headers = {
    'content-type': 'application/json',
    'x-github-event': name,
    'x-github-delivery': id,
    'x-hub-signature-256': signature,
  };
  return fetch(url, { method: 'POST', headers, body });
}
