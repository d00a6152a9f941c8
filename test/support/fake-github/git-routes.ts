import { checkBodySize, found, Refusal } from './refusal.js';
import * as wire from './wire.js';

const MAX_BLOB_BYTES = 40 * 1024 * 1024;
const MAX_INLINE_BYTES = 1024 * 1024;

const refOf = (repo, ref: string) => ({ ref, object: { type: 'commit', sha: found(repo.git.ref(ref)) } });

function commitOf(repo, sha: string) {
  const { commit, ...rest } = wire.commit(repo, found(repo.git.commit(sha)).sha);
  return { ...rest, ...commit };
}

function existingBranch({ repo, path }) {
  const branch = path.ref.replace(/^heads\//, '');
  if (!repo.tip(branch)) throw new Refusal(422, 'Reference does not exist');
  return branch;
}

function checkEntry(repo, existing: Set<string>, { path, sha, type }) {
  if (path.split('/').some((name) => /^(|\.|\.\.|\.git)$/i.test(name))) {
    throw new Refusal(422, 'tree.path contains a malformed path component');
  }
  if (sha === null && !existing.has(path)) throw new Refusal(422, 'GitRPC::BadObjectState');
  if (sha && type !== 'commit' && !repo.git.resolve(sha)) throw new Refusal(422, `tree.sha ${sha} is not a valid blob`);
}

const ROUTES = {
  'GET /git/ref/{ref}': ({ repo, path }) => [200, refOf(repo, `refs/${path.ref}`)],

  'GET /git/matching-refs/{ref}': ({ repo, path }) => {
    const refs = repo.git.run(['for-each-ref', '--format=%(refname)']).split('\n');
    return [200, refs.filter((ref) => ref.startsWith(`refs/${path.ref}`)).map((ref) => refOf(repo, ref))];
  },

  'POST /git/refs': ({ repo, caller, body: { ref, sha } }) => {
    if (repo.git.ref(ref)) throw new Refusal(422, 'Reference already exists');
    if (!repo.git.resolve(sha)) throw new Refusal(422, 'Object does not exist');
    if (!ref.startsWith('refs/heads/')) {
      repo.git.setRef(ref, sha);
      return [201, refOf(repo, ref)];
    }

    const branch = ref.replace(/^refs\/heads\//, '');
    if (repo.git.branches().some((other) => other.startsWith(`${branch}/`) || branch.startsWith(`${other}/`))) {
      throw new Refusal(422, 'Reference update failed');
    }
    repo.moveBranch(caller, branch, sha);
    return [201, refOf(repo, ref)];
  },

  'PATCH /git/refs/{ref}': (call) => {
    const { repo, caller, body } = call;
    const branch = existingBranch(call);
    if (!repo.git.resolve(body.sha)) throw new Refusal(422, 'Object does not exist');
    if (!body.force && repo.git.mergeBase(repo.tip(branch), body.sha) !== repo.tip(branch)) {
      throw new Refusal(422, 'Update is not a fast forward');
    }
    repo.moveBranch(caller, branch, body.sha);
    return [200, refOf(repo, `refs/heads/${branch}`)];
  },

  'DELETE /git/refs/{ref}': (call) => {
    const ref = `refs/${call.path.ref}`;
    if (!ref.startsWith('refs/heads/') && call.repo.git.ref(ref)) {
      call.repo.git.setRef(ref, null);
      return [204];
    }

    const branch = existingBranch(call);
    call.repo.moveBranch(call.caller, branch, null);
    for (const pull of call.repo.pulls) if (pull.headRef === `refs/heads/${branch}`) pull.state = 'closed';
    return [204];
  },

  'GET /git/blobs/{file_sha}': ({ repo, path: { file_sha: sha } }) => {
    const bytes = found(repo.git.blob(sha));
    return [
      200,
      { sha, size: bytes.length, encoding: 'base64', content: bytes.toString('base64').replace(/.{60}/g, '$&\n') },
    ];
  },

  'GET /contents/{path}': ({ repo, path: { path }, query }) => {
    const entries = repo.git.tree(found(repo.git.resolve(query.ref ?? repo.defaultBranch)));
    const { type, sha, size } = found(entries.find((entry) => entry.path === path));
    // A folder is answered with a list. Nothing reads its entries, so they are left out.
    if (type === 'tree') return [200, []];

    const isInline = size <= MAX_INLINE_BYTES;
    const content = isInline ? repo.git.blob(sha).toString('base64').replace(/.{60}/g, '$&\n') : '';
    return [200, { type: 'file', path, sha, size, encoding: isInline ? 'base64' : 'none', content }];
  },

  'POST /git/blobs': ({ repo, body }) => {
    const bytes = Buffer.from(body.content, body.encoding ?? 'utf-8');
    if (bytes.length > MAX_BLOB_BYTES) throw new Refusal(422, 'Sorry, your input was too large to process.');
    return [201, { sha: repo.git.writeBlob(bytes) }];
  },

  'GET /git/trees/{tree_sha}': ({ repo, path, query }) => {
    const sha = found(repo.git.resolve(path.tree_sha));
    const recursive = query.recursive !== undefined;
    const entries = found(repo.git.tree(sha, recursive));
    const truncated = recursive && entries.length > repo.treeLimit;
    return [200, { sha, truncated, tree: truncated ? entries.slice(0, repo.treeLimit) : entries }];
  },

  'POST /git/trees': ({ repo, body }) => {
    const existing = new Set(body.base_tree ? found(repo.git.tree(body.base_tree)).map(({ path }) => path) : []);
    for (const entry of body.tree) checkEntry(repo, existing, entry);
    const entries = body.tree.map((entry) =>
      'content' in entry ? { ...entry, sha: repo.git.writeBlob(entry.content) } : entry,
    );
    const sha = repo.git.writeTree(body.base_tree, entries);
    return [201, { sha, truncated: false, tree: repo.git.tree(sha, false) }];
  },

  'GET /git/commits/{commit_sha}': ({ repo, path }) => [200, commitOf(repo, path.commit_sha)],

  'POST /git/commits': ({ repo, caller, body: { tree, parents = [], message, ...people } }) => {
    checkBodySize(message);
    if (![tree, ...parents].every((sha) => repo.git.resolve(sha))) throw new Refusal(422, 'Object does not exist');
    const sha = repo.git.writeCommit(tree, parents, message, caller.login);
    return [201, commitOf(repo, repo.signFor(caller, sha, people))];
  },

  'GET /commits': ({ repo, query, page }) => {
    const tip = found(repo.git.resolve(query.sha ?? repo.defaultBranch));
    const listed = repo.git.run(['rev-list', '--date-order', tip, '--', ...(query.path ? [query.path] : [])]);
    return [200, page(listed.split('\n').filter(Boolean)).map((sha) => wire.commit(repo, sha))];
  },

  'GET /compare/{basehead}': ({ repo, path }) => {
    const [base, head] = path.basehead.split('...').map((name) => found(repo.git.resolve(name)));
    const mergeBase = found(repo.git.mergeBase(base, head));
    const ahead = repo.git.commitsBetween(base, head);
    const status = base === head ? 'identical' : ({ [base]: 'ahead', [head]: 'behind' }[mergeBase] ?? 'diverged');
    return [
      200,
      {
        status,
        ahead_by: ahead.length,
        behind_by: repo.git.commitsBetween(head, base).length,
        total_commits: ahead.length,
        base_commit: wire.commit(repo, base),
        merge_base_commit: wire.commit(repo, mergeBase),
        commits: ahead.slice(-250).map((sha) => wire.commit(repo, sha)),
        files: repo.git.diff(mergeBase, head).slice(0, 300),
      },
    ];
  },

  'POST /merges': ({ repo, caller, body }) => {
    const [base, head] = [found(repo.tip(body.base)), found(repo.git.resolve(body.head))];
    if (repo.git.mergeBase(base, head) === head) return [204];
    const tree = repo.git.mergeTrees(base, head);
    if (!tree) throw new Refusal(409, 'Merge conflict');
    const sha = repo.git.writeCommit(tree, [base, head], body.commit_message ?? `Merge ${body.head}`, caller.login);
    repo.moveBranch(caller, body.base, repo.signFor(caller, sha));
    return [201, wire.commit(repo, sha)];
  },
};

export const GIT_ROUTES = Object.fromEntries(
  Object.entries(ROUTES).map(([endpoint, handle]) => [
    endpoint,
    (call) => {
      call.need(`contents: ${endpoint.startsWith('GET') ? 'read' : 'write'}`);
      return handle(call);
    },
  ]),
);
