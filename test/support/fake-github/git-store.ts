import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanEnv } from '../environment.js';
import {
  FOLDER_MODE,
  formatCommit,
  formatTree,
  type GitObject,
  parseCommit,
  parseTree,
  readLoose,
  writeLoose,
} from './git-objects.js';

/** Text, bytes, a file with a mode (`120000` makes a link), or null to delete. */
export type FileChanges = Record<string, string | Uint8Array | { content: string | Uint8Array; mode: string } | null>;

const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };
const TYPE_OF_MODE = { [FOLDER_MODE]: 'tree', '160000': 'commit' };
const HASH = /^[0-9a-f]{40}$/;
/** A name that git is sure to accept. Git itself judges any other, such as one with a space or a dot. */
const PLAIN_REF = /^refs(\/[\w-]+)+$/;

/** A null `sha` deletes the path. */
interface TreeChange {
  path: string;
  mode?: string;
  sha: string | null;
}

/** A bare git repository. What a hash names never changes, so those answers are kept. */
export class GitStore {
  private readonly known = new Map<string, Buffer>();
  private readonly objects = new Map<string, GitObject>();

  constructor(
    readonly dir: string,
    defaultBranch: string,
  ) {
    for (const folder of ['objects', 'refs/heads']) mkdirSync(join(dir, folder), { recursive: true });
    writeFileSync(join(dir, 'HEAD'), `ref: refs/heads/${defaultBranch}\n`);
    writeFileSync(join(dir, 'config'), '[core]\n\tbare = true\n[receive]\n\tautogc = false\n');
  }

  private spawn(args: string[], input?: string, env = {}) {
    return spawnSync('git', args, { input, env: cleanEnv({ GIT_DIR: this.dir, ...env }), maxBuffer: 1 << 30 });
  }

  run(args: string[], input?: string, env = {}) {
    const { status, stdout, stderr } = this.spawn(args, input, env);
    if (status !== 0) throw new Error(`git ${args.join(' ')}: ${stderr}`);
    return stdout.toString().trimEnd();
  }

  private lookUp(...args: string[]) {
    const key = args.join(' ');
    if (!this.known.has(key)) {
      const { status, stdout } = this.spawn(args);
      if (status === 0) this.known.set(key, stdout);
    }
    return this.known.get(key);
  }

  private object(sha: string) {
    if (!HASH.test(sha)) return undefined;
    if (!this.objects.get(sha)) this.objects.set(sha, readLoose(this.dir, sha) ?? this.packedObject(sha));
    return this.objects.get(sha);
  }

  /** A large push arrives as a pack, which only git can read. */
  private packedObject(sha: string) {
    const type = this.lookUp('cat-file', '-t', sha)?.toString().trim();
    return type ? { type, body: this.lookUp('cat-file', type, sha) } : undefined;
  }

  private bodyOf(type: string, sha: string) {
    const object = this.object(sha);
    return object?.type === type ? object.body : undefined;
  }

  private mustHave(type: string, sha: string) {
    if (!this.bodyOf(type, sha)) throw new Error(`${sha} is not a ${type} in this repository`);
  }

  /** The entries of a tree, or of a commit's tree. */
  private entriesOf(sha: string) {
    const body = this.bodyOf('tree', this.commit(sha)?.tree ?? sha);
    return body && parseTree(body);
  }

  /** Nothing here packs refs, so each is a file. */
  ref(name: string) {
    try {
      return readFileSync(join(this.dir, name), 'utf8').trim();
    } catch {
      return undefined;
    }
  }

  setRef(name: string, sha: string | null) {
    const path = join(this.dir, name);
    const isPlainWrite = sha && PLAIN_REF.test(name) && this.commit(sha);
    if (!isPlainWrite) {
      this.run(sha ? ['update-ref', name, sha] : ['update-ref', '-d', name]);
      return;
    }

    // The rename keeps a git that is serving a fetch from reading half a file.
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.lock`, `${sha}\n`, { flag: 'wx' });
    renameSync(`${path}.lock`, path);
  }

  branches() {
    return this.run(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads']).split('\n').filter(Boolean);
  }

  /** The hash behind a branch, a full ref or a hash. */
  resolve(name: string) {
    if (HASH.test(name)) return this.object(name) && name;
    return this.ref(`refs/heads/${name}`) ?? (name.startsWith('refs/') ? this.ref(name) : undefined);
  }

  blob(sha: string) {
    return this.bodyOf('blob', sha);
  }

  tree(sha: string, recursive = true, prefix = '') {
    return this.entriesOf(sha)?.flatMap(({ name, mode, sha }) => {
      const type = TYPE_OF_MODE[mode] ?? 'blob';
      const entry = { path: prefix + name, mode, type, sha, size: type === 'blob' ? this.blob(sha).length : undefined };
      return recursive && type === 'tree' ? [entry, ...this.tree(sha, true, `${entry.path}/`)] : [entry];
    });
  }

  commit(sha: string) {
    const body = this.bodyOf('commit', sha);
    return body && { sha, ...parseCommit(body) };
  }

  mergeBase(a: string, b: string) {
    if (this.commit(a) && (a === b || this.commit(b)?.parents.includes(a))) return a;
    return this.lookUp('merge-base', a, b)?.toString().trim();
  }

  /** Oldest first. */
  commitsBetween(base: string, head: string) {
    return this.lookUp('rev-list', '--reverse', '--topo-order', `${base}..${head}`)
      .toString()
      .split('\n')
      .filter(Boolean);
  }

  /** In the form of GitHub's diff entries. */
  diff(base: string, head: string) {
    // An empty field separates the list of files from their patches.
    const [listing, text = ''] = this.lookUp('diff', '--raw', '--patch', '--no-abbrev', '-z', '-M', base, head)
      .toString()
      .split(/\0\0(.*)/s);
    const fields = listing.split('\0');
    const patches = text.split(/^diff --git /m).slice(1);

    const files = [];
    for (let at = 0, patch = 0; fields[at]; ) {
      const [, , , sha, [letter]] = fields[at++].split(' ');
      const previous_filename = letter === 'R' ? fields[at++] : undefined;
      // Git shows a change of type as a removal and an addition.
      if (letter === 'T') patch++;
      const hunks = /^@@.*/ms.exec(patches[patch++] ?? '')?.[0].replace(/\n$/, '');
      files.push({ sha, filename: fields[at++], status: STATUSES[letter], previous_filename, patch: hunks });
    }
    return files;
  }

  private write(type: string, body: Buffer) {
    const sha = writeLoose(this.dir, { type, body });
    this.objects.set(sha, { type, body });
    return sha;
  }

  writeBlob(content: string | Uint8Array) {
    return this.write('blob', Buffer.from(content));
  }

  /** The entries of the folder `base` after `changes`, whose paths are relative to it. */
  private changedEntries(base: string | undefined, changes: TreeChange[]) {
    const entries = new Map((base ? this.entriesOf(base) : []).map((entry) => [entry.name, entry]));
    const changesBelow = new Map<string, TreeChange[]>();

    for (const { path, mode, sha } of changes) {
      const [name, ...rest] = path.split('/');
      if (rest.length > 0) {
        if (!changesBelow.has(name)) changesBelow.set(name, []);
        changesBelow.get(name).push({ path: rest.join('/'), mode, sha });
      } else if (sha) {
        if (!TYPE_OF_MODE[mode]) this.mustHave('blob', sha);
        entries.set(name, { name, mode, sha });
      } else if (entries.get(name)?.mode !== FOLDER_MODE) {
        entries.delete(name);
      }
    }

    for (const [name, below] of changesBelow) {
      const folder = entries.get(name)?.mode === FOLDER_MODE ? entries.get(name).sha : undefined;
      const inner = this.changedEntries(folder, below);

      // Git keeps no empty folder.
      if (inner.length > 0) entries.set(name, { name, mode: FOLDER_MODE, sha: this.write('tree', formatTree(inner)) });
      else if (folder) entries.delete(name);
    }
    return [...entries.values()];
  }

  writeTree(base: string | undefined, changes: TreeChange[]) {
    return this.write('tree', formatTree(this.changedEntries(base, changes)));
  }

  writeCommit(tree: string, parents: string[], message: string, author: string) {
    this.mustHave('tree', tree);
    for (const parent of parents) this.mustHave('commit', parent);
    if (message.includes('\0')) throw new Error('Git allows no zero byte in a commit message');

    return this.write('commit', formatCommit({ tree, parents, author, message }));
  }

  commitFiles(parent: string | undefined, files: FileChanges, message: string, author: string) {
    const entries = Object.entries(files).map(([path, file]) => {
      const { content, mode } = file?.mode ? file : { content: file, mode: '100644' };
      return { path, mode, sha: content === null ? null : this.writeBlob(content) };
    });
    return this.writeCommit(this.writeTree(parent, entries), parent ? [parent] : [], message, author);
  }

  canMerge(base: string, head: string) {
    return this.mergeBase(base, head) === base || this.mergeTrees(base, head) !== undefined;
  }

  /** The merged tree, or undefined on a conflict. */
  mergeTrees(ours: string, theirs: string) {
    const { status, stdout, stderr } = this.spawn(['merge-tree', '--write-tree', ours, theirs]);
    if (status > 1) throw new Error(`git merge-tree needs git 2.38 or later: ${stderr}`);
    return status === 0 ? stdout.toString().trim() : undefined;
  }
}
