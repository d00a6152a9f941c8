import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  atMost,
  byteOrder
} from "./shared.base.at-most.mjs";
import {
  EXIT,
  EpicycleError,
  MAX_FILE_BYTES,
  fileTooLarge
} from "./shared.base.errors.mjs";

// src/git/commit-reader.ts
import { spawn } from "node:child_process";
import { posix } from "node:path";
var BROKEN_LINK = /^(?:symlink|dangling|loop|notdir) (\d+)$/;
var KINDS = { blob: "file", tree: "directory" };
var ObjectReader = class {
  constructor(repo) {
    this.repo = repo;
    const args = ["-C", repo, "cat-file", "--batch-command", "--follow-symlinks"];
    this.#git = spawn("git", args, { stdio: ["pipe", "pipe", "ignore"] });
    this.#git.on("error", () => {
    }).stdin.on("error", () => {
    });
    this.#chunks = this.#git.stdout[Symbol.asyncIterator]();
  }
  repo;
  #git;
  #chunks;
  #inTurn = atMost(1);
  #unread = Buffer.alloc(0);
  find(name) {
    return this.#inTurn(async () => {
      const answer = await this.#ask(`info ${name}`);
      const [, skipped] = BROKEN_LINK.exec(answer) ?? [];
      if (skipped) await this.#take(Number(skipped));
      const [, id, type, size] = /^(\w+) (blob|tree) (\d+)$/.exec(answer) ?? [];
      return id && type ? { id, type, size: Number(size) } : void 0;
    });
  }
  contents({ id, size }) {
    return this.#inTurn(async () => {
      await this.#ask(`contents ${id}`);
      return this.#take(size);
    });
  }
  close() {
    this.#git.stdin.end();
    this.#git.stdout.destroy();
  }
  async #ask(command) {
    this.#git.stdin.write(`${command}
`);
    while (!this.#unread.includes("\n")) await this.#readMore();
    return (await this.#take(this.#unread.indexOf("\n"))).toString();
  }
  /** The next `size` bytes. The line break after them is dropped. */
  async #take(size) {
    while (this.#unread.length <= size) await this.#readMore();
    const taken = this.#unread.subarray(0, size);
    this.#unread = this.#unread.subarray(size + 1);
    return taken;
  }
  async #readMore() {
    const { done, value } = await this.#chunks.next();
    if (done) {
      const fix = `Use git 2.38 or newer, and check that ${this.repo} is a sound git repository.`;
      throw new EpicycleError({ code: "GIT_FAILED", exitCode: EXIT.io, message: "git could not read a commit", fix });
    }
    this.#unread = Buffer.concat([this.#unread, value]);
  }
};
function entriesOfTree(tree, idBytes) {
  const entries = [];
  for (let at = 0; at < tree.length; ) {
    const [space, end] = [tree.indexOf(" ", at), tree.indexOf(0, at)];
    entries.push({ mode: tree.toString("latin1", at, space), name: tree.toString("utf8", space + 1, end) });
    at = end + 1 + idBytes;
  }
  return entries;
}
function filesOf(reader, commit, prefix) {
  const find = async (path) => {
    const inner = posix.join(prefix, path);
    const canBeNamed = !/^\.\.(\/|$)|[\n\r\0]/.test(inner);
    return canBeNamed ? reader.find(`${commit}:${inner === "." ? "" : inner}`) : void 0;
  };
  const kind = async (path) => KINDS[(await find(path))?.type ?? ""];
  return {
    kind,
    async read(path) {
      const found = await find(path);
      if (found?.type !== "blob") return void 0;
      if (found.size > MAX_FILE_BYTES) throw fileTooLarge(path, found.size);
      return reader.contents(found);
    },
    async list(path) {
      const found = await find(path);
      if (found?.type !== "tree") return [];
      const listed = [];
      for (const { mode, name } of entriesOfTree(await reader.contents(found), found.id.length / 2)) {
        const entryKind = mode.startsWith("100") ? "file" : await kind(posix.join(path, name));
        if (entryKind) listed.push({ name, kind: entryKind });
      }
      return listed.sort((a, b) => byteOrder(a.name, b.name));
    }
  };
}
async function withCommitFiles(repo, { commit, prefix }, use) {
  const reader = new ObjectReader(repo);
  try {
    return await use(filesOf(reader, commit, prefix));
  } finally {
    reader.close();
  }
}

export {
  withCommitFiles
};
