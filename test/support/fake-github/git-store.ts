import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { cleanEnv } from '../environment.js';

/** Text, bytes, a file with a mode (`120000` makes a link), or null to delete. */
export type FileChanges = Record<string, string | Uint8Array | { content: string | Uint8Array; mode: string } | null>;

const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };
const NO_OBJECT = '0'.repeat(40);

/** A bare git repository. What a hash names never changes, so those answers are kept. */
export class GitStore {
  private readonly known = new Map<string, Buffer>();

  constructor(
    readonly dir: string,
    defaultBranch: string,
  ) {
    mkdirSync(dir, { recursive: true });
    this.run(['init', '--quiet', '--bare', '--template=', `--initial-branch=${defaultBranch}`]);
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

  /** Nothing here packs refs, so each is a file. */
  ref(name: string) {
    try {
      return readFileSync(join(this.dir, name), 'utf8').trim();
    } catch {
      return undefined;
    }
  }

  setRef(name: string, sha: string | null) {
    this.run(sha ? ['update-ref', name, sha] : ['update-ref', '-d', name]);
  }

  branches() {
    return this.run(['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads']).split('\n').filter(Boolean);
  }

  /** The hash behind a branch, a full ref or a hash. */
  resolve(name: string) {
    if (/^[0-9a-f]{40}$/.test(name)) return this.lookUp('cat-file', '-t', name) && name;
    return this.ref(`refs/heads/${name}`) ?? (name.startsWith('refs/') ? this.ref(name) : undefined);
  }

  blob(sha: string) {
    return this.lookUp('cat-file', 'blob', sha);
  }

  tree(sha: string, recursive = true) {
    const listing = this.lookUp('ls-tree', '-z', '--long', ...(recursive ? ['-r', '-t'] : []), sha)?.toString();
    return listing
      ?.split('\0')
      .filter(Boolean)
      .map((line) => {
        const [, mode, type, sha, size, path] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s.exec(line);
        return { path, mode, type, sha, size: size === '-' ? undefined : Number(size) };
      });
  }

  commit(sha: string) {
    const shown = this.lookUp('log', '-1', '--format=%T%n%P%n%an%n%B', sha)?.toString();
    if (!shown) return undefined;
    const [tree, parents, author, ...message] = shown.split('\n');
    return { sha, tree, parents: parents.split(' ').filter(Boolean), author, message: message.join('\n').trimEnd() };
  }

  mergeBase(a: string, b: string) {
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
    const fields = this.lookUp('diff', '--raw', '--no-abbrev', '-z', '-M', base, head).toString().split('\0');
    const patches = this.lookUp('diff', '-M', base, head)
      .toString()
      .split(/^diff --git /m)
      .slice(1);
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

  writeBlob(content: string | Uint8Array) {
    const bytes = Buffer.from(content);
    const object = Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes]);
    const sha = createHash('sha1').update(object).digest('hex');
    const folder = join(this.dir, 'objects', sha.slice(0, 2));
    mkdirSync(folder, { recursive: true });
    try {
      writeFileSync(join(folder, sha.slice(2)), deflateSync(object), { flag: 'wx' });
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
    }
    return sha;
  }

  writeTree(base: string | undefined, entries: { path: string; mode?: string; sha: string | null }[]) {
    const env = { GIT_INDEX_FILE: join(this.dir, 'scratch-index') };
    rmSync(env.GIT_INDEX_FILE, { force: true });
    if (base) this.run(['read-tree', base], undefined, env);
    const lines = entries.map(({ path, mode, sha }) => `${sha ? mode : 0} ${sha ?? NO_OBJECT}\t${path}\0`);
    this.run(['update-index', '-z', '--index-info'], lines.join(''), env);
    return this.run(['write-tree'], undefined, env);
  }

  writeCommit(tree: string, parents: string[], message: string, author: string) {
    const args = ['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])];
    return this.run(args, message, { GIT_AUTHOR_NAME: author });
  }

  commitFiles(parent: string | undefined, files: FileChanges, message: string, author: string) {
    const entries = Object.entries(files).map(([path, file]) => {
      const { content, mode } = file?.mode ? file : { content: file, mode: '100644' };
      return { path, mode, sha: content === null ? null : this.writeBlob(content) };
    });
    return this.writeCommit(this.writeTree(parent, entries), parent ? [parent] : [], message, author);
  }

  /** The merged tree, or undefined on a conflict. */
  mergeTrees(ours: string, theirs: string) {
    const { status, stdout, stderr } = this.spawn(['merge-tree', '--write-tree', ours, theirs]);
    if (status > 1) throw new Error(`git merge-tree needs git 2.38 or later: ${stderr}`);
    return status === 0 ? stdout.toString().trim() : undefined;
  }
}
