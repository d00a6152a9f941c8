import { join } from 'node:path';
import { zipSync } from 'fflate';
import { eventsOf } from './events.js';
import { type FileChanges, GitStore } from './git-store.js';
import { ACTIONS_BOT, allows, type Caller, type Permissions, readOnly } from './permissions.js';
import { found, Refusal } from './refusal.js';
import type { FakeGitHub } from './server.js';
import { jobPermissions, planRun } from './workflow-file.js';

export interface RepositoryOptions {
  /** `owner/name`. */
  name?: string;
  defaultBranch?: string;
  files?: FileChanges;
}

/** One repository's state, and what people do to it. The API's handlers work on the same state. */
export class FakeRepository {
  readonly id: number;
  readonly name: string;
  readonly url: string;
  readonly defaultBranch: string;
  readonly git: GitStore;
  readonly events = eventsOf(this);
  /** The `GITHUB_TOKEN` of whichever job is running: see `startJob`. Until then it may write everything. */
  readonly jobToken: string;

  /** Anyone else can read, as on a public repository. */
  readonly roles = new Map([
    ['owner', 'admin'],
    ['maintainer', 'maintain'],
    ['writer', 'write'],
    ['triager', 'triage'],
    ['reader', 'read'],
  ]);
  readonly protectedBranches = new Set<string>();
  /** The branches for which a ruleset requires signed commits. */
  readonly signedBranches = new Set<string>();
  /** The commits that GitHub has signed. */
  readonly signed = new Set<string>();
  /** How many more times GitHub answers that it does not yet know whether a pull request can be merged. */
  mergeabilityLag = 0;
  allowsForcePushes = true;
  /** False refuses a changed workflow in the words of any other missing permission, as GitHub often does. */
  explainsWorkflowRefusals = true;
  actionsMayOpenPulls = true;
  allowsDrafts = true;
  /** False as in the moments after a merge, when GitHub may not yet know a commit's pull request. */
  listsPullsOfCommits = true;
  /** A recursive listing with more entries than this is truncated. */
  treeLimit = 100_000;

  /** Issues and pull requests, by number. A pull request has a `head`. */
  readonly threads = new Map();
  readonly runs = [];
  readonly checkRuns = [];
  /** Commit statuses, oldest first: `{ sha, state, context, description, targetUrl }`. */
  readonly statuses = [];

  constructor(
    readonly fake: FakeGitHub,
    { name = 'acme/shop', defaultBranch = 'main', files = {} }: RepositoryOptions,
  ) {
    this.id = fake.nextId();
    this.name = name;
    this.url = `${fake.serverUrl}/${name}`;
    this.defaultBranch = defaultBranch;
    this.git = new GitStore(join(fake.dir, `${name}.git`), defaultBranch);
    this.jobToken = this.token('write-all');
    this.commit(defaultBranch, files, { message: 'Start' });
  }

  token(permissions: Permissions, caller: Partial<Caller> = {}) {
    return this.fake.issueToken({ login: ACTIONS_BOT, permissions, repository: this.name, ...caller });
  }

  /** Gives `jobToken` the permissions that the workflow file grants this job. */
  startJob(workflow: string, job: string, { ref = this.defaultBranch, fork = false } = {}) {
    const permissions = jobPermissions(this.read(`.github/workflows/${workflow}`, ref), job);
    this.fake.callers.get(this.jobToken).permissions = fork ? readOnly(permissions) : permissions;
  }

  /** The variables through which a job finds this repository. */
  env() {
    const { apiUrl, graphqlUrl, serverUrl } = this.fake;
    return {
      GITHUB_API_URL: apiUrl,
      GITHUB_GRAPHQL_URL: graphqlUrl,
      GITHUB_SERVER_URL: serverUrl,
      GITHUB_REPOSITORY: this.name,
    };
  }

  tip(branch = this.defaultBranch) {
    return this.git.ref(`refs/heads/${branch}`);
  }

  bytes(path: string, ref = this.defaultBranch) {
    const entry = this.git.tree(found(this.git.resolve(ref))).find((each) => each.path === path);
    return entry && this.git.blob(entry.sha);
  }

  read(path: string, ref = this.defaultBranch) {
    return this.bytes(path, ref)?.toString();
  }

  /** A person's push. A new branch starts from `from`. */
  commit(
    branch: string,
    files: FileChanges,
    { message = 'Change files', author = 'maintainer', from = this.defaultBranch } = {},
  ) {
    const sha = this.git.commitFiles(this.tip(branch) ?? this.git.resolve(from), files, message, author);
    this.git.setRef(`refs/heads/${branch}`, sha);
    return sha;
  }

  /** GitHub signs a commit that a bot makes through the API, unless it names an author or a committer. */
  signFor(caller: Caller, sha: string, { author = undefined, committer = undefined } = {}) {
    if (caller.login.endsWith('[bot]') && !author && !committer) this.signed.add(sha);
    return sha;
  }

  /** A person's force push: the branch becomes one commit with `files` on top of `from`. */
  rewrite(branch: string, files: FileChanges, from = this.defaultBranch) {
    const sha = this.git.commitFiles(this.git.resolve(from), files, 'Start over', 'maintainer');
    this.git.setRef(`refs/heads/${branch}`, sha);
    return sha;
  }

  /** A token's write to a branch, under the repository's rules. Null deletes it. */
  moveBranch(caller: Caller, branch: string, sha: string | null) {
    if (this.protectedBranches.has(branch) && !caller.bypass) {
      throw new Refusal(
        422,
        `Protected branch update failed for refs/heads/${branch}. Changes must be made through a pull request.`,
      );
    }
    const workflows = (commit) => this.git.tree(commit).filter(({ path }) => /^\.github\/workflows\/[^/]+$/.test(path));
    const isOn = (other, { path, sha }) =>
      workflows(this.tip(other)).some((file) => file.path === path && file.sha === sha);
    const unseen =
      sha &&
      !allows(caller, 'workflows: write') &&
      workflows(sha).find(
        (file) => !isOn(this.defaultBranch, file) && !this.git.branches().some((other) => isOn(other, file)),
      );
    if (unseen) {
      if (!this.explainsWorkflowRefusals) throw new Refusal(403, 'Resource not accessible by integration');
      throw new Refusal(
        403,
        `refusing to allow a GitHub App to create or update workflow \`${unseen.path}\` without \`workflows\` permission`,
      );
    }
    // A pull request remembers its last commit when its branch goes.
    for (const pull of this.pulls) this.headOf(pull);
    this.git.setRef(`refs/heads/${branch}`, sha);
  }

  openIssue({ title = 'An issue', body = '', author = 'maintainer' } = {}) {
    const thread = {
      id: this.fake.nextId(),
      number: this.threads.size + 1,
      title,
      body,
      author,
      state: 'open',
      comments: [],
    };
    this.threads.set(thread.number, thread);
    return thread;
  }

  editIssue(number: number, changes: { title?: string; body?: string }) {
    const now = this.fake.timestamp();
    const times = { ...('body' in changes && { editedAt: now }), ...('title' in changes && { renamedAt: now }) };
    Object.assign(this.threads.get(number), changes, times);
  }

  /** Commits `files`, if given, to `head` first. A fork's branch is kept under `refs/forks/`. */
  openPull({
    head,
    base = this.defaultBranch,
    files = undefined,
    fork = false,
    title = head,
    draft = false,
    ...issue
  }) {
    const headRef = `refs/${fork ? 'forks' : 'heads'}/${head}`;
    if (files) {
      const parent = this.git.ref(headRef) ?? this.tip(base);
      this.git.setRef(headRef, this.git.commitFiles(parent, files, title, issue.author ?? 'maintainer'));
    }
    const pull = Object.assign(this.openIssue({ title, ...issue }), {
      head,
      base,
      fork,
      draft,
      headRef,
      reviews: [],
      reviewComments: [],
    });
    this.headOf(pull);
    return pull;
  }

  get pulls() {
    return [...this.threads.values()].filter((thread) => thread.head);
  }

  /** An open pull request follows its branches. */
  headOf(pull) {
    if (pull.state === 'open') {
      pull.headSha = this.git.ref(pull.headRef) ?? pull.headSha;
      pull.baseSha = this.tip(pull.base);
    }
    return pull.headSha;
  }

  /** Writes `refs/pull/N/head` and `refs/pull/N/merge`. Returns the test merge, or undefined on a conflict. */
  testMerge(number: number) {
    const pull = this.threads.get(number);
    this.git.setRef(`refs/pull/${number}/head`, this.headOf(pull));
    const tree = this.git.mergeTrees(pull.baseSha, pull.headSha);
    const sha =
      tree &&
      this.git.writeCommit(
        tree,
        [pull.baseSha, pull.headSha],
        `Merge pull request #${number} from ${pull.head}`,
        'GitHub',
      );
    this.git.setRef(`refs/pull/${number}/merge`, sha ?? null);
    return sha;
  }

  /** Presses the merge button. Throws on a conflict. The result is what `events.push` takes. */
  mergePull(number: number, { squash = false, rebase = false } = {}) {
    const pull = this.threads.get(number);
    if (pull.draft) throw new Error(`Pull request #${number} is still a draft`);
    const merge = this.testMerge(number);
    if (!merge) throw new Error(`Pull request #${number} has a conflict`);
    const before = pull.baseSha;

    const isUnsigned = (sha: string) => !this.signed.has(sha);
    if (this.signedBranches.has(pull.base) && this.git.commitsBetween(before, pull.headSha).some(isUnsigned)) {
      throw new Error('Commits must have verified signatures');
    }

    let after = merge;
    if (squash)
      after = this.git.writeCommit(this.git.commit(merge).tree, [before], `${pull.title} (#${number})`, pull.author);
    if (rebase) after = this.rebase(pull);

    this.git.setRef(`refs/heads/${pull.base}`, after);
    Object.assign(pull, { state: 'closed', mergedAt: this.fake.timestamp(), mergeCommit: after });
    if (pull.base === this.defaultBranch) this.closeLinkedIssues(pull);
    return { branch: pull.base, before, after };
  }

  /** GitHub reads its keywords only where they render as text. */
  private closeLinkedIssues({ body }) {
    const shown = body.replace(/<!--.*?-->|```.*?```|`[^`\n]*`/gs, '');
    for (const [, number] of shown.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)\b/gi)) {
      const issue = this.threads.get(Number(number));
      if (issue) issue.state = 'closed';
    }
  }

  /** Repeats the change of each of the pull request's commits on its base, and returns the last. Merges are left out. */
  private rebase(pull) {
    let tip = pull.baseSha;
    pull.rebased = [];

    for (const sha of this.git.commitsBetween(pull.baseSha, pull.headSha)) {
      const { parents, message } = this.git.commit(sha);
      if (parents.length > 1) continue;

      const tree = this.git.mergeTrees(
        this.git.writeCommit(this.git.commit(tip).tree, parents, 'Graft', 'GitHub'),
        sha,
      );
      if (!tree) throw new Error('This branch cannot be rebased due to conflicts');
      tip = this.git.writeCommit(tree, [tip], message, 'GitHub');
      pull.rebased.push(tip);
    }
    return tip;
  }

  /** A login that ends in `[bot]` is a bot. */
  comment(number: number, body: string, author = 'maintainer') {
    const createdAt = this.fake.timestamp();
    const comment = {
      id: this.fake.nextId(),
      thread: number,
      body,
      author,
      createdAt,
      updatedAt: createdAt,
      reactions: [],
    };
    this.threads.get(number).comments.push(comment);
    return comment;
  }

  comments(number: number) {
    return this.threads.get(number).comments;
  }

  /** `comments` are `{ path, line, body }`. */
  review(number: number, { author = 'maintainer', state = 'COMMENTED', body = '', comments = [] }) {
    const pull = this.threads.get(number);
    const review = { id: this.fake.nextId(), author, state, body, createdAt: this.fake.timestamp() };
    pull.reviews.push(review);
    for (const comment of comments)
      pull.reviewComments.push({ ...review, id: this.fake.nextId(), reviewId: review.id, ...comment });
    return review;
  }

  /** With a `log` it is a job of GitHub Actions, which has no title and no summary. */
  addCheckRun(ref: string, { name, conclusion, summary = null, log = undefined }) {
    this.checkRuns.push({
      id: this.fake.nextId(),
      sha: this.git.resolve(ref),
      name,
      conclusion,
      summary,
      log,
      completedAt: this.fake.timestamp(),
    });
  }

  /** Queues a run, as the API and the "Run workflow" button do. Nothing executes it: that is the test's part. */
  dispatch(workflow: string, given = {}, { ref = this.defaultBranch, actor = 'maintainer' } = {}) {
    const path = `.github/workflows/${workflow}`;
    found(this.read(path));
    if (!this.tip(ref)) throw new Refusal(422, `No ref found for: ${ref}`);
    const plan = planRun(this.read(path, ref) ?? 'on: push', given, actor);
    const times = { createdAt: this.fake.timestamp(), listedFrom: this.fake.now() + this.fake.runListingLagMs };
    const run = {
      id: this.fake.nextId(),
      attempt: 1,
      workflow,
      ref,
      sha: this.tip(ref),
      actor,
      ...plan,
      ...times,
      status: 'queued',
      conclusion: null,
      cancelRequested: false,
      artifacts: [],
    };
    this.runs.push(run);
    return run;
  }

  run(id: number) {
    return found(this.runs.find((run) => run.id === Number(id)));
  }

  finishRun(id: number, conclusion = 'success') {
    return Object.assign(this.run(id), { status: 'completed', conclusion });
  }

  /** `content` is the entries to zip, or the very bytes to serve. */
  addArtifact(runId: number, name: string, content: Record<string, string | Uint8Array> | Uint8Array) {
    const zip =
      content instanceof Uint8Array
        ? content
        : zipSync(Object.fromEntries(Object.entries(content).map(([path, data]) => [path, Buffer.from(data)])));
    const artifact = { id: this.fake.nextId(), name, zip, size: zip.length, expired: false };
    this.run(runId).artifacts.push(artifact);
    return artifact;
  }
}
