import { ACTIONS_BOT } from './permissions.js';
import { checkBodySize, found, invalid, NO_DRAFTS, Refusal } from './refusal.js';
import * as wire from './wire.js';

const LEGACY_ROLES = { maintain: 'write', triage: 'read' };

/** The address says `issues`, but a pull request's conversation needs the pull request permission. */
function threadFor({ repo, need }, number, level: string) {
  const thread = found(repo.threads.get(Number(number)));
  need(`${thread.head ? 'pull-requests' : 'issues'}: ${level}`);
  return thread;
}

function commentFor(call) {
  const all = [...call.repo.threads.values()].flatMap((thread) => thread.comments);
  const comment = found(all.find(({ id }) => id === Number(call.path.comment_id)));
  threadFor(call, comment.thread, 'write');
  return comment;
}

function pullFor({ repo, path, need }, level = 'read') {
  need(`pull-requests: ${level}`);
  return found(repo.pulls.find(({ number }) => number === Number(path.pull_number)));
}

export const THREAD_ROUTES = {
  'GET ': ({ repo }) => [200, wire.repository(repo)],

  'GET /collaborators/{username}/permission': ({ repo, path }) => {
    if (path.username.endsWith('[bot]')) throw new Refusal(404, `${path.username} is not a user`);
    const role = repo.roles.get(path.username) ?? 'read';
    return [200, { permission: LEGACY_ROLES[role] ?? role, role_name: role, user: wire.user(path.username) }];
  },

  'GET /rules/branches/{branch}': ({ repo, path }) => [
    200,
    repo.signedBranches.has(path.branch) ? [{ type: 'required_signatures' }] : [],
  ],

  'GET /issues/{issue_number}/comments': (call) => {
    const { comments } = threadFor(call, call.path.issue_number, 'read');
    const recent = comments.filter(({ updatedAt }) => !(Date.parse(updatedAt) < Date.parse(call.query.since)));
    return [200, call.page(recent).map((comment) => wire.comment(call.repo, comment))];
  },

  'POST /issues/{issue_number}/comments': (call) => {
    const { number } = threadFor(call, call.path.issue_number, 'write');
    checkBodySize(call.body.body);
    return [201, wire.comment(call.repo, call.repo.comment(number, call.body.body, call.caller.login))];
  },

  'PATCH /issues/comments/{comment_id}': (call) => {
    const comment = commentFor(call);
    checkBodySize(call.body.body);
    Object.assign(comment, { body: call.body.body, updatedAt: call.fake.timestamp() });
    return [200, wire.comment(call.repo, comment)];
  },

  'DELETE /issues/comments/{comment_id}': (call) => {
    const comment = commentFor(call);
    const comments = call.repo.comments(comment.thread);
    comments.splice(comments.indexOf(comment), 1);
    return [204];
  },

  'POST /issues/comments/{comment_id}/reactions': (call) => {
    const { reactions } = commentFor(call);
    const reaction = { login: call.caller.login, content: call.body.content };
    const isNew = !reactions.some(({ login, content }) => login === reaction.login && content === reaction.content);
    if (isNew) reactions.push(reaction);
    return [isNew ? 201 : 200, { content: reaction.content, user: wire.user(reaction.login) }];
  },

  'GET /pulls': ({ repo, query: { state = 'open', head }, need, page }) => {
    need('pull-requests: read');
    const label = (pull) => `${pull.fork ? 'contributor' : repo.name.split('/')[0]}:${pull.head}`;
    const pulls = repo.pulls.filter(
      (pull) => (state === 'all' || pull.state === state) && (!head || label(pull) === head),
    );
    return [200, page(pulls.reverse()).map((pull) => wire.pullSummary(repo, pull))];
  },

  'POST /pulls': ({ repo, caller, need, body: { head, base, title, body, draft } }) => {
    need('pull-requests: write');
    if (caller.login === ACTIONS_BOT && !repo.actionsMayOpenPulls) {
      throw new Refusal(403, 'GitHub Actions is not permitted to create or approve pull requests.');
    }
    checkBodySize(body);
    if (draft && !repo.allowsDrafts) throw invalid(NO_DRAFTS);
    if (!repo.tip(head) || !repo.tip(base)) throw invalid('head or base is invalid');
    if (repo.pulls.some((pull) => pull.state === 'open' && !pull.fork && pull.head === head && pull.base === base)) {
      throw invalid(`A pull request already exists for ${head}.`);
    }
    if (repo.git.mergeBase(repo.tip(base), repo.tip(head)) === repo.tip(head)) {
      throw invalid(`No commits between ${base} and ${head}`);
    }
    return [201, wire.pull(repo, repo.openPull({ head, base, title, body, draft, author: caller.login }))];
  },

  'GET /pulls/{pull_number}': (call) => {
    const { repo } = call;
    const pull = wire.pull(repo, pullFor(call));
    const isKnown = pull.state === 'open' && repo.mergeabilityLag-- <= 0;
    return [200, { ...pull, mergeable: isKnown ? repo.git.canMerge(pull.base.sha, pull.head.sha) : null }];
  },

  'PATCH /pulls/{pull_number}': (call) => {
    const pull = pullFor(call, 'write');
    checkBodySize(call.body.body);
    return [200, wire.pull(call.repo, Object.assign(pull, call.body))];
  },

  'GET /pulls/{pull_number}/files': (call) => [
    200,
    call.page(wire.pullChanges(call.repo, pullFor(call)).slice(0, 3000)),
  ],

  'GET /pulls/{pull_number}/reviews': (call) => [
    200,
    call.page(pullFor(call).reviews).map(({ id, author, state, body, createdAt }) => ({
      id,
      user: wire.user(author),
      state,
      body,
      submitted_at: createdAt,
    })),
  ],

  'GET /pulls/{pull_number}/comments': (call) => [
    200,
    call.page(pullFor(call).reviewComments).map(({ id, reviewId, author, body, path, line, createdAt }) => ({
      id,
      pull_request_review_id: reviewId,
      user: wire.user(author),
      body,
      path,
      line,
      created_at: createdAt,
    })),
  ],

  'GET /commits/{commit_sha}/pulls': ({ repo, path: { commit_sha: sha }, need, page }) => {
    need('pull-requests: read');
    if (!repo.git.resolve(sha)) throw new Refusal(422, `No commit found for SHA: ${sha}`);
    if (!repo.listsPullsOfCommits) return [200, []];
    const holds = (pull) =>
      pull.mergeCommit === sha ||
      pull.rebased?.includes(sha) ||
      repo.git.commitsBetween(pull.baseSha, repo.headOf(pull)).includes(sha);
    const pulls = repo.pulls.filter((pull) => (pull.state === 'open' || pull.mergedAt) && holds(pull));
    return [200, page(pulls).map((pull) => wire.pullSummary(repo, pull))];
  },
};
