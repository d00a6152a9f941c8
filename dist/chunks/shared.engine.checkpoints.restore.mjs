import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  OBJECT_FORMATS,
  emptyTree,
  formatOf,
  isObjectId
} from "./shared.engine.records.local-runs.mjs";
import {
  diskShelf
} from "./shared.engine.records.shelf.mjs";
import {
  DISTRUST,
  FOLDER_MODE,
  GITLINK_MODE,
  LINK_MODE,
  PLAIN_DIFF,
  addAll,
  bytePath,
  contentIdsInIndex,
  copyIndex,
  entryAt,
  findRepository,
  isAbsent,
  isBlob,
  isLeftOut,
  listFiles,
  pathOf,
  repositoryFollowing,
  stage,
  stampOf,
  standInRepository,
  treeDifferences,
  unhide,
  unusualEntries,
  updateGitIndex,
  withScratchIndex
} from "./shared.engine.records.state-folder.mjs";
import {
  askGit,
  byteOrder,
  git,
  gitBytes,
  groupBy,
  isWithin,
  outsideRoot,
  toRootRelative,
  tryGit
} from "./shared.base.at-most.mjs";
import {
  MAX_FILE_BYTES,
  fileTooLarge,
  inputError
} from "./shared.base.errors.mjs";

// src/git/tree-watch.ts
import { existsSync as existsSync2, mkdtempSync as mkdtempSync2, rmSync as rmSync4 } from "node:fs";
import { tmpdir } from "node:os";
import { join as join4 } from "node:path";

// src/git/store.ts
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var OBJECTS_AS_THEY_ARE = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "", GIT_NO_REPLACE_OBJECTS: "1" };
var NO_CONVERSION = "* -text -eol -ident -filter !working-tree-encoding\n";
function borrowing(lenders) {
  const folders = new Set(lenders.map(({ commonDir }) => join(commonDir, "objects")));
  const quoted = [...folders].filter(existsSync).map((folder) => `"${folder.replace(/["\\]/g, "\\$&")}"`);
  return { GIT_ALTERNATE_OBJECT_DIRECTORIES: quoted.join(process.platform === "win32" ? ";" : ":") };
}
var Store = class {
  constructor(folder) {
    this.folder = folder;
  }
  folder;
  gitDir(format) {
    return join(this.folder, format);
  }
  objects(format) {
    return join(this.gitDir(format), "objects");
  }
  exists(format) {
    return existsSync(this.objects(format));
  }
  /** It changes when the repository for `format` is deleted or made again. */
  stamp(format) {
    return stampOf(join(this.gitDir(format), "HEAD"));
  }
  /** Makes the repository for `format` if there is none. It is renamed into place, since two runs may start at once. */
  async create(format) {
    if (this.exists(format)) return;
    mkdirSync(this.folder, { recursive: true, mode: 448 });
    writeFileSync(join(this.folder, ".gitignore"), "*\n");
    const draft = mkdtempSync(join(this.folder, "new-"));
    try {
      const env = { GIT_DIR: draft, GIT_WORK_TREE: void 0, GIT_DEFAULT_HASH: format };
      await git(draft, ["init", "--quiet", "--bare", "--template="], { env });
      mkdirSync(join(draft, "info"), { recursive: true });
      writeFileSync(join(draft, "info/attributes"), NO_CONVERSION);
      renameSync(draft, this.gitDir(format));
    } catch (error) {
      if (!this.exists(format)) throw error;
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  /** Access to the store's objects of one format, and to those of `lenders`. */
  async open(format, lenders = []) {
    await this.create(format);
    const cwd = this.gitDir(format);
    const borrowed = borrowing(lenders.filter((lender) => lender.format === format));
    const place = { GIT_DIR: cwd, GIT_WORK_TREE: void 0, GIT_OBJECT_DIRECTORY: void 0 };
    return { cwd, env: { ...OBJECTS_AS_THEY_ARE, ...borrowed, ...place, GIT_LITERAL_PATHSPECS: "1" } };
  }
  /** The options under which git moves files between the store and `top` byte for byte, by way of `index`. */
  unconverted(format, top, index) {
    const store = { GIT_DIR: this.gitDir(format), GIT_OBJECT_DIRECTORY: this.objects(format) };
    return { env: { ...OBJECTS_AS_THEY_ARE, ...store, GIT_WORK_TREE: top, GIT_INDEX_FILE: index } };
  }
  /** Copies from `lender` whatever the store lacks of these trees and files. What a partial clone never fetched stays missing. */
  async adopt(ids, lender) {
    if (ids.length === 0) return;
    const { format } = lender;
    const both = await this.open(format, [lender]);
    const needed = await objectsIn(ids, both);
    const lacking = await missingObjects(needed, await this.open(format));
    if (lacking.length > 0) await this.pack(lacking, both);
  }
  /** Writes the objects into one pack of the store, and returns the names of the packs that git wrote. */
  async pack(ids, access) {
    const args = ["pack-objects", "--quiet", "--window=0", join(access.cwd, "objects/pack/pack")];
    const hashes = await git(access.cwd, args, { ...access, input: `${ids.join("\n")}
` });
    return hashes.split("\n").map((hash) => `pack-${hash}`);
  }
};
async function objectsIn(ids, access) {
  const args = ["rev-list", "--objects", "--no-object-names", "--missing=allow-any", "--ignore-missing", "--stdin"];
  const listing = await git(access.cwd, args, { ...access, input: ids.map((id) => `${id}
`).join("") });
  return listing.split("\n").filter(Boolean);
}
async function missingObjects(ids, access) {
  if (ids.length === 0) return [];
  const args = ["cat-file", "--buffer", "--batch-check=%(objectname)"];
  const answers = await git(access.cwd, args, { ...access, input: `${ids.join("\n")}
` });
  return answers.match(/^\w+(?= missing$)/gm) ?? [];
}

// src/git/commits.ts
var BASE_NAMES = ["main", "master"];
var REMOTE_BASES = [
  "refs/remotes/*/HEAD",
  ...["origin", "upstream"].flatMap((remote) => BASE_NAMES.map((name) => `refs/remotes/${remote}/${name}`))
];
async function ask({ commonDir }, args) {
  const env = { ...OBJECTS_AS_THEY_ARE, GIT_DIR: commonDir, GIT_WORK_TREE: void 0 };
  return (await askGit(commonDir, args, { env }))?.split("\n") ?? [];
}
async function treeOfCommit(repository, commit) {
  const [tree] = await ask(repository, ["rev-parse", "--verify", "--quiet", `${commit}^{tree}`]);
  return tree;
}
var MAX_OLD_VERSIONS = "--max-count=10";
async function oldVersions(repository, head, path, word) {
  const search = ["--no-textconv", "--no-show-signature", "--no-patch", "--regexp-ignore-case", `-G${word}`];
  const found = await Promise.all([
    ask(repository, ["rev-list", MAX_OLD_VERSIONS, "--walk-reflogs", "refs/stash", "--"]),
    ask(repository, ["log", MAX_OLD_VERSIONS, "--format=%H", ...search, head, "--", `:(top,literal)${path}`])
  ]);
  return found.flat().filter(Boolean);
}
async function forkPoint(repository, commit, others) {
  if (others.length === 0) return void 0;
  const [shared] = await ask(repository, ["merge-base", commit, ...others]);
  return shared;
}
async function survivingCommit(repository, commit, head) {
  const holders = ["--branches", "--remotes", ...head ? [head] : []];
  if (!await treeOfCommit(repository, commit)) return head ?? void 0;
  const stranded = await ask(repository, ["rev-list", "--boundary", commit, "--not", ...holders, "--"]);
  if (stranded.length === 0) return commit;
  const survivors = stranded.filter((line) => line.startsWith("-")).map((line) => line.slice(1));
  if (survivors.length === 0) return void 0;
  const [newest] = await ask(repository, ["rev-list", "--topo-order", "--max-count=1", ...survivors, "--"]);
  return newest;
}
function baseTips(repository, { branches }) {
  const local = BASE_NAMES.filter((name) => !branches.has(name)).map((name) => `refs/heads/${name}`);
  return ask(repository, ["for-each-ref", "--format=%(objectname)", ...REMOTE_BASES, ...local]);
}
async function baseWithin(repository, commits, tips) {
  const forks = await Promise.all(commits.map((commit) => forkPoint(repository, commit, tips)));
  const found = forks.filter((fork) => fork !== void 0);
  if (found.length < 2) return found[0];
  const [newest] = await ask(repository, ["merge-base", "--independent", ...found]);
  return newest;
}
async function broughtIn(repository, before, after, { commits }) {
  const lines = await ask(repository, ["rev-list", "--topo-order", "--parents", after, `^${before}`, "--"]);
  const added = lines.map((line) => line.split(" "));
  const firstOwn = added.findLast(([commit = ""]) => commits.has(commit));
  const end = firstOwn ? firstOwn[1] : after;
  return added.some(([commit]) => commit === end) ? end : void 0;
}

// src/git/head-watch.ts
import { readFileSync } from "node:fs";
import { join as join2 } from "node:path";
var BRANCHES = "refs/heads/";
var CHECKOUT = /^checkout: moving from (\S+) to (\S+)/;
var MADE_A_COMMIT = /^(?:commit|cherry-pick|revert|am)\b|\((?:pick|continue|squash|fixup|reword)\):|: Merge made by/;
function textOf(file) {
  try {
    return readFileSync(file, "utf8").trim();
  } catch {
    return "";
  }
}
var HeadWatch = class {
  constructor(repository) {
    this.repository = repository;
    this.#earlierMoves = new Set(this.#reflog());
  }
  repository;
  /** The branch as of the latest look. Undefined when HEAD is detached. */
  branch;
  #branches = /* @__PURE__ */ new Set();
  #heads = /* @__PURE__ */ new Set();
  #earlierMoves;
  async look() {
    const { ref, head } = this.#readFiles() ?? await this.#askGit();
    this.branch = ref?.startsWith(BRANCHES) ? ref.slice(BRANCHES.length) : void 0;
    if (this.branch) this.#branches.add(this.branch);
    this.#heads.add(head);
    const [merging = ""] = textOf(join2(this.repository.gitDir, "MERGE_HEAD")).split("\n");
    return isObjectId(merging) ? { head, merging } : { head };
  }
  /** What was done in this run, or since HEAD first came to `head` if that was in an earlier run. */
  activitySince(head) {
    const lines = this.#reflog();
    const arrival = this.#heads.has(head) ? -1 : lines.findIndex((line) => line.split(" ")[1] === head);
    const recent = lines.filter((line, place) => !this.#earlierMoves.has(line) || arrival >= 0 && place > arrival);
    const activity = { branches: new Set(this.#branches), commits: /* @__PURE__ */ new Set() };
    for (const line of recent) {
      const [, commit = ""] = line.split(" ");
      const [, message = ""] = line.split("	");
      for (const branch of CHECKOUT.exec(message)?.slice(1) ?? []) activity.branches.add(branch);
      if (MADE_A_COMMIT.test(message)) activity.commits.add(commit);
    }
    return activity;
  }
  #reflog() {
    return textOf(join2(this.repository.gitDir, "logs/HEAD")).split("\n");
  }
  /** This saves a process at each look. It finds nothing when the branch is packed, or has no commit yet. */
  #readFiles() {
    const text = textOf(join2(this.repository.gitDir, "HEAD"));
    const ref = /^ref: (.+)/.exec(text)?.[1];
    const head = ref ? textOf(join2(this.repository.commonDir, ref)) : text;
    return isObjectId(head) ? { ref, head } : void 0;
  }
  async #askGit() {
    const { top, gitDir } = this.repository;
    const args = ["rev-parse", "HEAD", "--symbolic-full-name", "HEAD", "--"];
    const [head = null, ref] = (await askGit(top, args, { env: { GIT_DIR: gitDir } }))?.split("\n") ?? [];
    return { ref, head };
  }
};

// src/git/live-index.ts
import { rmSync as rmSync3 } from "node:fs";

// src/git/exact-index.ts
import { rmSync as rmSync2 } from "node:fs";
import { posix } from "node:path";
var CONVERSIONS = /* @__PURE__ */ new Set(["text", "eol", "crlf", "ident", "filter", "working-tree-encoding"]);
var isAttributesFile = ({ path }) => posix.basename(path) === ".gitattributes";
async function conversionsOf(top, paths, options) {
  const found = { converted: /* @__PURE__ */ new Set(), inLfs: /* @__PURE__ */ new Set() };
  if (paths.length === 0) return found;
  const input = Buffer.from(paths.map((path) => `${path}\0`).join(""), "latin1");
  const listing = await gitBytes(top, [...DISTRUST, "check-attr", "--all", "-z", "--stdin"], { ...options, input });
  for (const [, path = "", name = "", value] of listing.toString("latin1").matchAll(/([^\0]+)\0([^\0]+)\0([^\0]*)\0/g)) {
    if (name === "filter" && value === "lfs") found.inLfs.add(path);
    if (CONVERSIONS.has(name) && value !== "unset") found.converted.add(path);
  }
  return found;
}
var ExactIndex = class {
  /** `converting` are the options under which git reads the repository's own config and attributes. */
  constructor(repository, stored, file, converting) {
    this.repository = repository;
    this.stored = stored;
    this.file = file;
    this.converting = converting;
  }
  repository;
  stored;
  file;
  converting;
  /** Whether `core.autocrlf` may convert any file. */
  #convertsAll = false;
  #hasAttributes = false;
  #paths = /* @__PURE__ */ new Set();
  /** The exact tree for the files of `tree`, or undefined if git converts none of them. */
  async seed(tree) {
    const [autocrlf, files] = await Promise.all([
      askGit(this.repository.top, ["config", "core.autocrlf"], this.converting),
      this.stored.files(tree)
    ]);
    this.#convertsAll = !/^(?:false|no|off|0)$/i.test(autocrlf ?? "false");
    this.#paths = /* @__PURE__ */ new Set();
    rmSync2(this.file, { force: true });
    await this.#follow(files);
    this.#hasAttributes = this.#paths.size > 0 || files.some(isAttributesFile);
    return this.#writeTree();
  }
  /** The same, given the entries of `tree` that changed since the last call. */
  async update(tree, changed) {
    if (changed.some(isAttributesFile)) return this.seed(tree);
    if (!this.#convertsAll && !this.#hasAttributes) return void 0;
    await this.#follow(changed);
    return this.#writeTree();
  }
  /** The entries get no size or time, which makes git read their files. */
  async #follow(entries) {
    const { top, format } = this.repository;
    const files = entries.filter(isBlob);
    const paths = files.map(({ path }) => path);
    const { converted, inLfs } = await conversionsOf(top, paths, this.converting);
    const added = files.filter(({ path }) => (this.#convertsAll || converted.has(path)) && !inLfs.has(path));
    const gone = entries.filter((entry) => !isBlob(entry) && this.#paths.has(entry.path));
    if (added.length + gone.length === 0) return;
    const removals = gone.map((entry) => ({ ...entry, mode: "000000" }));
    await stage(top, [...removals, ...added], this.stored.store.unconverted(format, top, this.file), DISTRUST);
    for (const { path } of gone) this.#paths.delete(path);
    for (const { path } of added) this.#paths.add(path);
  }
  async #writeTree() {
    if (this.#paths.size === 0) return void 0;
    const { top, format } = this.repository;
    const options = this.stored.store.unconverted(format, top, this.file);
    await tryGit(top, [...DISTRUST, "add", "--update", "--ignore-errors"], options);
    return git(top, [...DISTRUST, "write-tree", "--missing-ok"], options);
  }
};

// src/git/ignore-rules.ts
import { homedir } from "node:os";
import { join as join3, posix as posix2, resolve } from "node:path";
function foldersAbove(paths) {
  const folders = /* @__PURE__ */ new Set();
  for (const path of paths) {
    for (let folder = posix2.dirname(path); !folders.has(folder); folder = posix2.dirname(folder)) folders.add(folder);
  }
  return folders;
}
var IgnoreRules = class {
  constructor(repository) {
    this.repository = repository;
  }
  repository;
  #outsideFiles = [];
  #outsideStamp = "";
  /** The stamp of the `.gitignore` in each folder that has been asked about. */
  #stamps = /* @__PURE__ */ new Map();
  /** Finds the files outside the working tree that hold rules. */
  async locate(options) {
    const { top, commonDir } = this.repository;
    const configured = await askGit(top, ["config", "--path", "core.excludesFile"], options);
    const usual = join3(process.env.XDG_CONFIG_HOME || join3(homedir(), ".config"), "git/ignore");
    this.#outsideFiles = [
      resolve(top, configured ?? usual),
      join3(commonDir, "info/exclude"),
      join3(commonDir, "config")
    ];
  }
  remember() {
    this.#outsideStamp = this.#outsideFiles.map(stampOf).join();
  }
  changedOutsideTree() {
    return this.#outsideFiles.map(stampOf).join() !== this.#outsideStamp;
  }
  /**
   * Whether a `.gitignore` changed in a folder above one of these changed paths. The paths alone do not tell, since
   * such a file may ignore itself, as the one in a Python virtual environment does.
   */
  changedAround(paths) {
    let changed = paths.some((path) => posix2.basename(path) === ".gitignore");
    for (const folder of foldersAbove(paths)) {
      const stamp = stampOf(bytePath(this.repository.top, `${folder}/.gitignore`));
      if (stamp !== (this.#stamps.get(folder) ?? "")) changed = true;
      this.#stamps.set(folder, stamp);
    }
    return changed;
  }
};

// src/git/live-index.ts
var IGNORED_ENTRIES = ["--cached", "--ignored", "--exclude-standard"];
var contentOf = (tree, exact) => exact ? { tree, exact } : { tree };
var LiveIndex = class {
  constructor(repository, stored, file) {
    this.repository = repository;
    this.stored = stored;
    this.file = file;
    const { top, gitDir, format } = repository;
    const place = { ...OBJECTS_AS_THEY_ARE, GIT_DIR: gitDir, GIT_WORK_TREE: top };
    this.#top = top;
    this.#own = { env: { ...place, GIT_INDEX_FILE: file, GIT_OBJECT_DIRECTORY: stored.store.objects(format) } };
    this.#rules = new IgnoreRules(repository);
    this.#exact = new ExactIndex(repository, stored, `${file}-exact`, this.#own);
  }
  repository;
  stored;
  file;
  #top;
  /** With these options git sees the store's objects alone, so it writes to the store all that the store lacks. */
  #own;
  #rules;
  #exact;
  #content;
  #ownStamp = "";
  #realStamp = "";
  #storeStamp = "";
  #nested = /* @__PURE__ */ new Set();
  /** The nested repositories that have no commit yet. */
  #unborn = [];
  /** The files that a sparse checkout leaves out. */
  #leftOut = [];
  /** The files that the real index tracks although they are ignored, and whether this index has each. */
  #forced = /* @__PURE__ */ new Map();
  /** Submodules and other repositories inside this one, relative to its top. A tree holds only their commit. */
  get nested() {
    return [...[...this.#nested].map((path) => pathOf({ path })), ...this.#unborn];
  }
  /** Every file that is not ignored. The store holds all of it. */
  async snapshot(headTree) {
    const previous = this.#content;
    const canContinue = previous !== void 0 && this.#storeStamp === this.stored.store.stamp(this.repository.format);
    this.#content = canContinue ? await this.#update(previous) : await this.#seed(headTree);
    this.#ownStamp = stampOf(this.file);
    return this.#content;
  }
  /** Starts from the real index, which knows the ids of the files that have not changed. */
  async #seed(headTree) {
    const { store } = this.stored;
    await store.create(this.repository.format);
    this.#storeStamp = store.stamp(this.repository.format);
    this.#realStamp = stampOf(this.repository.index);
    await Promise.all([this.#copyRealIndex(this.file), this.#rules.locate(this.#own)]);
    this.#rules.remember();
    const ids = await contentIdsInIndex(this.#top, this.#own);
    await store.adopt(headTree ? [headTree, ...ids] : ids, this.repository);
    await this.#reconcileFreshCopy();
    await this.#addFiles();
    const [tree, unusual] = await Promise.all([this.#writeTree(), unusualEntries(this.#top, this.#own)]);
    this.#nested = new Set(unusual.filter(({ mode }) => mode === GITLINK_MODE).map(({ path }) => path));
    return contentOf(tree, await this.#exact.seed(tree));
  }
  async #update(previous) {
    const isStale = stampOf(this.repository.index) !== this.#realStamp || this.#rules.changedOutsideTree();
    if (isStale) await this.#reconcile();
    await this.#addFiles();
    if (stampOf(this.file) === this.#ownStamp) return previous;
    let tree = await this.#writeTree();
    let changed = await this.#changedEntries(previous.tree, tree);
    if (this.#rules.changedAround(changed.map(({ path }) => path))) {
      tree = await this.#reconciledTree();
      changed = await this.#changedEntries(previous.tree, tree);
    }
    for (const entry of changed) {
      if (isAbsent(entry) && this.#forced.has(entry.path)) this.#forced.set(entry.path, false);
      if (entry.mode === GITLINK_MODE) this.#nested.add(entry.path);
      else this.#nested.delete(entry.path);
    }
    return contentOf(tree, await this.#exact.update(tree, changed));
  }
  async #changedEntries(from, to) {
    return (await this.stored.differences(from, to)).map(({ after }) => after);
  }
  async #reconciledTree() {
    await this.#reconcile();
    await this.#addFiles();
    return this.#writeTree();
  }
  #writeTree() {
    return git(this.#top, [...DISTRUST, "write-tree", "--missing-ok"], this.#own);
  }
  /** A split or a sparse index depends on the repository. Writing the copy once makes it whole. */
  async #copyRealIndex(copy) {
    rmSync3(copy, { force: true });
    copyIndex(this.repository.index, copy);
    const env = { ...this.#own.env, GIT_INDEX_FILE: copy };
    const withRepository = { env: { ...env, ...borrowing([this.repository]) } };
    await git(this.#top, [...DISTRUST, "update-index", "--force-write-index"], withRepository);
    return { env };
  }
  /** `git add --all`, and the two kinds of file that it would pass over. */
  async #addFiles() {
    const appeared = new Set(this.#leftOut.filter((path) => entryAt(bytePath(this.#top, path))));
    await unhide(this.#top, [...appeared], this.#own);
    this.#leftOut = this.#leftOut.filter((path) => !appeared.has(path));
    this.#unborn = await addAll(this.#top, this.#own);
    const isFile = (path) => entryAt(bytePath(this.#top, path))?.isDirectory() === false;
    const returned = [...this.#forced].filter(([path, isHeld]) => !isHeld && isFile(path)).map(([path]) => path);
    if (returned.length === 0) return;
    await addAll(this.#top, this.#own, returned);
    for (const path of returned) this.#forced.set(path, true);
  }
  /**
   * Brings this index in line with the real index and the ignore rules, whose changes do not show in the working
   * files.
   */
  async #reconcile() {
    const top = this.#top;
    this.#realStamp = stampOf(this.repository.index);
    this.#rules.remember();
    const real = await this.#copyRealIndex(`${this.file}-real`);
    const [realUnusual, ownUnusual] = await Promise.all([unusualEntries(top, real), unusualEntries(top, this.#own)]);
    await this.#unhide(ownUnusual);
    await this.#takeUnreadable(realUnusual);
    await this.#dropIgnored(real);
  }
  /**
   * As `#reconcile`, for an index that has just been copied from the real one. The real one then need not be read
   * again.
   */
  async #reconcileFreshCopy() {
    const [unusual, forced] = await Promise.all([
      unusualEntries(this.#top, this.#own),
      listFiles(this.#top, IGNORED_ENTRIES, this.#own)
    ]);
    this.#forced = new Map(forced.map((path) => [path, true]));
    await this.#unhide(unusual);
    await this.#takeUnreadable(unusual);
  }
  #unhide(unusual) {
    const hidden = unusual.filter(({ isHidden }) => isHidden).map(({ path }) => path);
    return unhide(this.#top, hidden, this.#own);
  }
  /** Neither a file that a sparse checkout leaves out nor a submodule that is not checked out can be read from disk. */
  async #takeUnreadable(realUnusual) {
    const leftOut = realUnusual.filter((entry) => isLeftOut(this.#top, entry));
    const taken = [...leftOut, ...realUnusual.filter(({ mode }) => mode === GITLINK_MODE)];
    this.#leftOut = leftOut.map(({ path }) => path);
    if (taken.length === 0) return;
    const ids = leftOut.filter(isBlob).map(({ id }) => id);
    await this.stored.store.adopt(ids, this.repository);
    await stage(this.#top, taken, this.#own, DISTRUST);
    await updateGitIndex(this.#top, ["--skip-worktree"], this.#leftOut, this.#own);
  }
  /** An ignored file belongs in a snapshot only while the real index tracks it. */
  async #dropIgnored(real) {
    const [tracked, held] = await Promise.all([
      listFiles(this.#top, IGNORED_ENTRIES, real),
      listFiles(this.#top, IGNORED_ENTRIES, this.#own).then((paths) => new Set(paths))
    ]);
    this.#forced = new Map(tracked.map((path) => [path, held.has(path)]));
    const dropped = [...held].filter((path) => !this.#forced.has(path));
    await updateGitIndex(this.#top, ["--force-remove"], dropped, this.#own);
  }
};

// src/git/stored-trees.ts
var MOST_NAMED_PATHS = 100;
var MOST_REMEMBERED_BYTES = 32 * 1024 * 1024;
var StoredTrees = class {
  constructor(store) {
    this.store = store;
  }
  store;
  #lenders = /* @__PURE__ */ new Map();
  #differences = /* @__PURE__ */ new Map();
  #listings = /* @__PURE__ */ new Map();
  #entriesByPath = /* @__PURE__ */ new Map();
  #blobs = /* @__PURE__ */ new Map();
  #rememberedBytes = 0;
  borrowFrom(repository) {
    this.#lenders.set(repository.commonDir, repository);
  }
  /** Throws GIT_FAILED when either tree cannot be read. */
  async differences(from, to) {
    if (from === to) return [];
    const key = `${from} ${to}`;
    const access = await this.#open(to);
    const found = this.#differences.get(key) ?? await treeDifferences(access.cwd, from, to, access);
    this.#differences.set(key, found);
    return found;
  }
  /** Empty when some of the content cannot be read. */
  async changedLines(from, to) {
    const access = await this.#open(to);
    const { stdout } = await tryGit(access.cwd, [...PLAIN_DIFF, "--numstat", "-z", from, to], access);
    const count = (text) => text === "-" ? null : Number(text);
    return [...stdout.toString().matchAll(/(\d+|-)\t(\d+|-)\t([^\0]+)\0/g)].map(
      ([, added = "", removed = "", path = ""]) => ({ path, added: count(added), removed: count(removed) })
    );
  }
  /** Undefined when it is gone, or has more than `maxBytes`. */
  async blob(id, maxBytes = MAX_FILE_BYTES) {
    if (!isObjectId(id)) return void 0;
    const known = this.#blobs.get(id);
    if (known) return known.length <= maxBytes ? known : void 0;
    const access = await this.#open(id);
    const { exitCode, stdout } = await tryGit(access.cwd, ["cat-file", "blob", id], { ...access, maxBytes });
    if (exitCode !== 0) return void 0;
    if (this.#rememberedBytes + stdout.length <= MOST_REMEMBERED_BYTES) {
      this.#rememberedBytes += stdout.length;
      this.#blobs.set(id, stdout);
    }
    return stdout;
  }
  /** In bytes. Undefined when the object is gone. */
  async sizeOf(id) {
    const access = await this.#open(id);
    const answer = await askGit(access.cwd, ["cat-file", "-s", id], access);
    return answer ? Number(answer) : void 0;
  }
  /** What is at `path` in `tree`, with links followed as long as they stay inside it. */
  async resolve(tree, path) {
    const entries = path === "." ? void 0 : await this.#entriesOf(tree);
    const parts = path.split("/");
    const passesLink = parts.some((_, index) => entries?.get(parts.slice(0, index + 1).join("/"))?.mode === LINK_MODE);
    if (!entries || passesLink) return this.#askFor(tree, path);
    const entry = entries.get(path);
    if (!entry || entry.mode === GITLINK_MODE) return void 0;
    return { id: entry.id, type: entry.mode === FOLDER_MODE ? "tree" : "blob" };
  }
  /** Every file and folder in `tree`, from one listing. Undefined when the tree cannot be read whole. */
  async #entriesOf(tree) {
    const known = this.#entriesByPath.get(tree);
    if (known) return known;
    const listing = await this.#list(tree, ["-r", "-t", tree]).catch(() => void 0);
    const entries = listing && new Map(listing.map((entry) => [pathOf(entry), entry]));
    if (entries) this.#entriesByPath.set(tree, entries);
    return entries;
  }
  async #askFor(tree, path) {
    if (path.includes("\n")) return void 0;
    const access = await this.#open(tree);
    const input = `${tree}:${path === "." ? "" : path}
`;
    const answer = await askGit(access.cwd, ["cat-file", "--batch-check", "--follow-symlinks"], { ...access, input });
    const [, id, type] = /^(\w+) (blob|tree) \d+$/.exec(answer ?? "") ?? [];
    return id && type ? { id, type } : void 0;
  }
  /** The files and folders directly in `tree`. */
  children(tree) {
    const listing = this.#listings.get(tree) ?? this.#list(tree, [tree]);
    this.#listings.set(tree, listing);
    return listing;
  }
  /** The files in `tree`. Given `paths`, it may leave out the others. */
  files(tree, paths = []) {
    return this.#list(tree, ["-r", tree, "--", ...paths.length > MOST_NAMED_PATHS ? [] : paths]);
  }
  async #list(tree, args) {
    const access = await this.#open(tree);
    const listing = (await gitBytes(access.cwd, ["ls-tree", "-z", ...args], access)).toString("latin1");
    return [...listing.matchAll(/(\d{6}) \w+ (\w+)\t([^\0]+)\0/g)].map(([, mode = "", id = "", path = ""]) => ({
      path,
      mode,
      id
    }));
  }
  #open(id) {
    return this.store.open(formatOf(id), [...this.#lenders.values()]);
  }
};

// src/git/tree-watch.ts
var TreeWatch = class {
  /** Changes to `ownLogs` are not reported. Without a `storeFolder`, snapshots last until `close`. */
  constructor(ownLogs = [], storeFolder) {
    this.ownLogs = ownLogs;
    this.storeFolder = storeFolder;
  }
  ownLogs;
  storeFolder;
  #watched = /* @__PURE__ */ new Map();
  #removed = /* @__PURE__ */ new Map();
  #byFolder = /* @__PURE__ */ new Map();
  /** The watched folders that git does not follow. */
  #plain = /* @__PURE__ */ new Set();
  #commitTrees = /* @__PURE__ */ new Map();
  #stored;
  #scratch;
  #looked = false;
  /** The watched repository that held `folder` when it was last named. */
  repositoryOf(folder) {
    const repository = this.#byFolder.get(folder);
    return repository && this.#watched.has(repository.top) ? repository : void 0;
  }
  /** The tops of the watched repositories. A root that git does not follow is not one. */
  get tops() {
    return [...this.#watched.keys()].filter((top) => !this.#plain.has(top));
  }
  /** The content of the snapshots. */
  get stored() {
    this.#stored ??= new StoredTrees(new Store(this.storeFolder ?? this.#newFolder()));
    return this.#stored;
  }
  treeAt(top) {
    return this.#watched.get(top) ?? this.#removed.get(top);
  }
  /** The root is watched even outside git, or in a folder that its repository ignores. */
  async watchRoot(root) {
    if (this.repositoryOf(root)) return;
    const repository = await repositoryFollowing(root);
    if (repository) this.#add(root, repository);
    else await this.watchPlainFolder(root);
  }
  /** Watches `folder` by itself if the repository around it ignores it. Returns whether it did. */
  async watchIfIgnored(folder) {
    const isIgnored = existsSync2(folder) && (await tryGit(folder, ["check-ignore", "-q", "."])).exitCode === 0;
    if (isIgnored) await this.watchPlainFolder(folder);
    return isIgnored;
  }
  /** Watches the files in `folder` as if no repository held them. */
  async watchPlainFolder(folder, format) {
    this.#plain.add(folder);
    this.#add(folder, await standInRepository(folder, this.#newFolder(), format));
  }
  /** A folder stays watched for the whole run, so a pass cannot hide a worktree by taking it out of the claim. */
  async watch(folder) {
    if (this.repositoryOf(folder)?.top === folder || !existsSync2(folder)) return;
    const repository = await findRepository(folder);
    if (repository) this.#add(folder, repository);
  }
  /** The files that changed since the last look, with absolute paths. The first look finds none. */
  async look() {
    const changed = [];
    for (const [top, watched] of this.#watched) {
      if (this.#isStillThere(watched.repository)) {
        changed.push(await this.#lookAt(watched));
      } else {
        changed.push([{ path: top, isNew: false }]);
        this.#watched.delete(top);
        this.#removed.set(top, watched);
      }
    }
    this.#looked = true;
    return changed.flat();
  }
  /** The watched trees as of the latest look. */
  snapshot(root) {
    const states = [...this.#watched].flatMap(([top, { latest }]) => latest ? [[top, latest]] : []);
    return Object.fromEntries(states.map(([top, state]) => [toRootRelative(root, top), state]));
  }
  /** The paths, relative to its top, in which a repository differs from the first look. */
  async changedInRun(top) {
    const watched = this.#watched.get(top);
    if (!watched?.first || !watched.latest) return [];
    const files = await this.#differences(watched.repository, watched.first, watched.latest);
    return files.map(({ path }) => path);
  }
  /** The tree of `commit`. For a HEAD that a look has seen, this starts no process. */
  async treeOfCommit(repository, commit) {
    const tree = this.#commitTrees.get(commit) ?? await treeOfCommit(repository, commit);
    if (tree) this.#commitTrees.set(commit, tree);
    return tree;
  }
  isOwnLog(path) {
    const stats = this.ownLogs.length > 0 ? entryAt(path) : void 0;
    return stats?.nlink === 1 && this.ownLogs.some(({ dev, ino }) => dev === stats.dev && ino === stats.ino);
  }
  close() {
    if (this.#scratch) rmSync4(this.#scratch, { recursive: true, force: true });
  }
  #newFolder() {
    this.#scratch ??= mkdtempSync2(join4(tmpdir(), "epicycle-trees-"));
    return mkdtempSync2(join4(this.#scratch, "tree-"));
  }
  #add(folder, repository) {
    this.#byFolder.set(folder, repository);
    if (this.#watched.has(repository.top)) return;
    this.stored.borrowFrom(repository);
    const index = new LiveIndex(repository, this.stored, join4(this.#newFolder(), "index"));
    this.#watched.set(repository.top, { repository, index, heads: new HeadWatch(repository) });
  }
  #isStillThere({ top, gitDir }) {
    return this.#plain.has(top) || existsSync2(join4(top, ".git")) && existsSync2(join4(gitDir, "HEAD"));
  }
  async #differences(repository, from, to) {
    const { top, format } = repository;
    const differences = await this.stored.differences(from, to.tree).catch(async () => {
      const committed = to.head && await this.treeOfCommit(repository, to.head);
      return this.stored.differences(committed ?? emptyTree(format), to.tree);
    });
    const files = differences.map(({ before, after }) => ({ path: pathOf(after), isNew: isAbsent(before) }));
    return files.filter(({ path }) => !this.#watched.has(join4(top, path)) && !this.isOwnLog(join4(top, path)));
  }
  async #lookAt(watched) {
    const { repository, index, heads, latest: previous } = watched;
    const { top } = repository;
    const position = this.#plain.has(top) ? { head: null } : await heads.look();
    const headTree = position.head ? await this.treeOfCommit(repository, position.head) : void 0;
    const content = existsSync2(top) ? await index.snapshot(headTree) : { tree: emptyTree(repository.format) };
    watched.latest = { ...content, ...position };
    const { tree } = watched.latest;
    for (const path of index.nested) await this.watch(join4(top, path));
    const hasAppeared = previous === void 0 && this.#looked;
    watched.first ??= hasAppeared ? headTree ?? emptyTree(repository.format) : tree;
    const files = await this.#differences(repository, previous?.tree ?? watched.first, watched.latest);
    const absolute = files.map((file) => ({ ...file, path: join4(top, file.path) }));
    return hasAppeared ? [{ path: top, isNew: true }, ...absolute] : absolute;
  }
};

// src/engine/checkpoints/restore.ts
import { existsSync as existsSync3, realpathSync, rmdirSync, rmSync as rmSync6 } from "node:fs";
import { join as join8, posix as posix4, resolve as resolve4 } from "node:path";

// src/git/prune-store.ts
import { readdirSync, readFileSync as readFileSync2, rmSync as rmSync5 } from "node:fs";
import { join as join5 } from "node:path";
var namesIn = (folder, pattern) => readdirSync(folder).filter((name) => pattern.test(name));
function pruneLooseObjects(objects, kept) {
  for (const prefix of namesIn(objects, /^[0-9a-f]{2}$/)) {
    const names = readdirSync(join5(objects, prefix));
    const unneeded = names.filter((name) => !kept.has(prefix + name));
    if (unneeded.length === names.length) rmSync5(join5(objects, prefix), { recursive: true });
    else for (const name of unneeded) rmSync5(join5(objects, prefix, name));
  }
}
async function prunePacks(store, access, kept) {
  const folder = join5(access.cwd, "objects/pack");
  const needed = /* @__PURE__ */ new Set();
  for (const index of namesIn(folder, /^pack-.*\.idx$/)) {
    const listing = await git(access.cwd, ["show-index"], { ...access, input: readFileSync2(join5(folder, index)) });
    const ids = listing.match(/\b[0-9a-f]{40,}/g) ?? [];
    const survivors = ids.filter((id) => kept.has(id));
    if (survivors.length === ids.length) needed.add(index.replace(".idx", ""));
    else if (survivors.length > 0) for (const pack of await store.pack(survivors, access)) needed.add(pack);
  }
  for (const name of readdirSync(folder)) {
    if (!needed.has(name.replace(/\.\w+$/, ""))) rmSync5(join5(folder, name), { force: true });
  }
}
async function pruneStore(store, trees) {
  for (const format of OBJECT_FORMATS.filter((each) => store.exists(each))) {
    const access = await store.open(format);
    const ofFormat = trees.filter((tree) => formatOf(tree) === format);
    const kept = new Set(await objectsIn(ofFormat, access));
    await prunePacks(store, access, kept);
    pruneLooseObjects(store.objects(format), kept);
  }
}

// src/git/working-files.ts
import { chmodSync, mkdirSync as mkdirSync2 } from "node:fs";
import { dirname, join as join6, posix as posix3 } from "node:path";
var EXECUTABLE_MODE = "100755";
var CHECK_OUT = [...DISTRUST, "checkout-index", "--all", "--force"];
function withWorkingFiles(store, top, tree, paths) {
  return withScratchIndex(async (_options, index) => {
    const options = store.unconverted(formatOf(tree), top, index);
    await git(top, [...DISTRUST, "read-tree", tree], options);
    await updateGitIndex(top, ["--add", "--replace"], paths, options);
    return git(top, [...DISTRUST, "write-tree", "--missing-ok"], options);
  });
}
function permissionsToKeep(top, entries) {
  return entries.flatMap(({ path, mode }) => {
    const file = bytePath(top, path);
    const stats = entryAt(file);
    if (mode === LINK_MODE || !stats?.isFile()) return [];
    const plain = stats.mode & 438;
    const executeWhereReadable = (plain & 292) >> 2;
    return [[file, mode === EXECUTABLE_MODE ? plain | executeWhereReadable : plain]];
  });
}
function writeEntries(store, format, top, entries) {
  return withScratchIndex(async (_options, index) => {
    const options = store.unconverted(format, top, index);
    const permissions = permissionsToKeep(top, entries);
    mkdirSync2(top, { recursive: true });
    await stage(top, entries, options, DISTRUST);
    await git(top, CHECK_OUT, options);
    for (const [file, mode] of permissions) chmodSync(file, mode);
  });
}
function fillFromLfs(store, repository, entries) {
  return withScratchIndex(async (scratch) => {
    const { top, gitDir, format } = repository;
    const env = { ...scratch.env, GIT_DIR: gitDir, GIT_WORK_TREE: top, GIT_OBJECT_DIRECTORY: store.objects(format) };
    const paths = entries.map(({ path }) => path);
    const { inLfs } = await conversionsOf(top, paths, { env });
    if (inLfs.size === 0) return;
    const pointers = entries.filter(({ path }) => inLfs.has(path));
    await stage(top, pointers, { env }, DISTRUST);
    await git(top, CHECK_OUT, { env });
  });
}
function ignoredUnder(store, repository, entries, paths) {
  return withScratchIndex(async (scratch, index) => {
    const rulesOnly = join6(dirname(index), "rules");
    const rules = entries.filter(({ path }) => posix3.basename(path) === ".gitignore");
    await writeEntries(store, rules[0] ? formatOf(rules[0].id) : repository.format, rulesOnly, rules);
    const input = Buffer.from(paths.map((path) => `./${path}\0`).join(""), "latin1");
    const options = { env: { ...scratch.env, GIT_DIR: repository.gitDir, GIT_WORK_TREE: rulesOnly }, input };
    const args = [...DISTRUST, "check-ignore", "--no-index", "-z", "--stdin"];
    const { exitCode, stdout } = await tryGit(rulesOnly, args, options);
    if (exitCode > 1) await git(rulesOnly, args, options);
    const ignored = stdout.toString("latin1").split("\0").filter(Boolean);
    return new Set(ignored.map((path) => path.slice("./".length)));
  });
}

// src/engine/checkpoints/in-the-way.ts
import { readdirSync as readdirSync2 } from "node:fs";
import { dirname as dirname2, join as join7 } from "node:path";
var onDisk = (path) => Buffer.from(path, "latin1");
function cannotReplace(root, path, what) {
  return inputError({
    code: "RESTORE_BLOCKED",
    message: `${what} is in the way of the checkpoint's files, and could not be brought back if it were replaced`,
    fix: "Move it away and run the command again, or name only the other paths to restore. Nothing was changed.",
    file: toRootRelative(root, pathOf({ path }))
  });
}
function filesAtOrBelow(root, path) {
  const stats = entryAt(onDisk(path));
  if (!stats) return [];
  if (stats.isFile() || stats.isSymbolicLink()) return [path];
  if (!stats.isDirectory()) throw cannotReplace(root, path, "a special file");
  const names = readdirSync2(onDisk(path), "latin1");
  if (names.includes(".git")) throw cannotReplace(root, path, "a repository");
  return names.flatMap((name) => filesAtOrBelow(root, join7(path, name)));
}
function falseFolderAbove(path) {
  const folder = dirname2(path);
  if (folder === path) return void 0;
  const isFalse = entryAt(onDisk(folder))?.isDirectory() === false;
  return falseFolderAbove(folder) ?? (isFalse ? folder : void 0);
}
function filesInTheWay(root, path) {
  return filesAtOrBelow(root, falseFolderAbove(path) ?? path);
}

// src/engine/checkpoints/restore-plan.ts
import { resolve as resolve2 } from "node:path";
var asBytes = (path) => Buffer.from(path).toString("latin1");
function checkPaths({ root, tops, paths }, wanted, present) {
  const files = [...wanted.keys(), ...present.keys()];
  for (const path of paths) {
    const absolute = resolve2(root, path);
    if (!tops.some((top) => isWithin(top, absolute))) throw outsideRoot(path);
    const named = asBytes(absolute);
    if (wanted.has(named) || present.has(named) || files.some((file) => isWithin(named, file))) continue;
    throw inputError({
      code: "PATH_NOT_IN_CHECKPOINT",
      message: `the path ${JSON.stringify(path)} is neither in the checkpoint nor among the files that git follows now`,
      fix: "Check the path, which is relative to the root. A checkpoint does not hold the files that git ignores."
    });
  }
}
function inScope({ root, paths }, files) {
  const named = paths.map((path) => asBytes(resolve2(root, path)));
  return [...files].filter(([file]) => named.length === 0 || named.some((path) => isWithin(path, file)));
}
function filesToWrite(scope, wanted, present) {
  const differs = ([file, { id, mode }]) => present.get(file)?.id !== id || present.get(file)?.mode !== mode;
  return inScope(scope, wanted).filter(differs).map(([, file]) => file);
}
function filesCreated(scope, wanted, present) {
  const { root, tops, paths } = scope;
  const mayClear = (top) => tops.includes(top) || paths.some((path) => isWithin(top, resolve2(root, path)));
  return inScope(scope, present).filter(([file, { top }]) => !wanted.has(file) && mayClear(top)).map(([, file]) => file);
}

// src/engine/checkpoints/snapshot-files.ts
import { resolve as resolve3 } from "node:path";
function placeOf(root, snapshot, path) {
  const absolute = resolve3(root, path);
  const [innermost] = Object.entries(snapshot).map(([key2, state2]) => ({ key: key2, state: state2, top: resolve3(root, key2) })).filter(({ top: top2 }) => isWithin(top2, absolute)).sort((a, b) => b.top.length - a.top.length);
  if (!innermost) return void 0;
  const { key, state, top } = innermost;
  return { key, state, inner: toRootRelative(top, absolute) };
}
function snapshotFiles(root, snapshot, open) {
  const found = /* @__PURE__ */ new Map();
  async function find(path) {
    const place = placeOf(root, snapshot, path);
    if (place && !found.has(path)) found.set(path, await (await open()).resolve(place.state.tree, place.inner));
    return found.get(path);
  }
  async function kind(path) {
    const object = await find(path);
    if (!object) return void 0;
    return object.type === "tree" ? "directory" : "file";
  }
  async function kindOfChild(folder, child) {
    if (child.mode === LINK_MODE) return kind(`${folder}/${pathOf(child)}`);
    return child.mode === FOLDER_MODE || child.mode === GITLINK_MODE ? "directory" : "file";
  }
  return {
    kind,
    async read(path) {
      const object = await find(path);
      if (object?.type !== "blob") return void 0;
      const trees = await open();
      const bytes = await trees.blob(object.id);
      const size = bytes ? 0 : await trees.sizeOf(object.id) ?? 0;
      if (size > MAX_FILE_BYTES) throw fileTooLarge(path, size);
      return bytes;
    },
    async list(path) {
      const object = await find(path);
      if (object?.type !== "tree") return [];
      const entries = [];
      for (const child of await (await open()).children(object.id)) {
        const childKind = await kindOfChild(path, child);
        if (childKind) entries.push({ name: pathOf(child), kind: childKind });
      }
      return entries.sort((a, b) => byteOrder(a.name, b.name));
    }
  };
}

// src/engine/checkpoints/restore.ts
var absolutePath = ({ top, path }) => join8(asBytes(top), path);
var byTop = (files) => groupBy(files, ({ top }) => top);
function checkpointGone(file) {
  return inputError({
    code: "CHECKPOINT_GONE",
    message: "the content of this checkpoint is no longer kept",
    fix: "Old checkpoints are pruned. Restore from a newer run, which `epicycle runs` lists. Nothing was changed.",
    file
  });
}
async function filesOf({ stored }, root, snapshot) {
  const files = /* @__PURE__ */ new Map();
  const states = Object.entries(snapshot).map(([key, state]) => ({ ...state, top: resolve4(root, key) }));
  for (const { top, tree, exact } of states.sort((a, b) => a.top.length - b.top.length)) {
    for (const id of exact ? [tree, exact] : [tree]) {
      const entries = await stored.files(id).catch(() => Promise.reject(checkpointGone()));
      for (const entry of entries.filter(isBlob)) files.set(absolutePath({ ...entry, top }), { ...entry, top });
    }
  }
  return files;
}
async function presentState(trees, root, checkpoint) {
  const absent = {};
  for (const [key, { tree }] of Object.entries(checkpoint)) {
    const top = resolve4(root, key);
    const isFolder = entryAt(top)?.isDirectory() && realpathSync.native(top) === top;
    if (!isFolder) absent[key] = { tree: emptyTree(formatOf(tree)), head: null };
    else if ((await findRepository(top))?.top === top) await trees.watch(top);
    else await trees.watchPlainFolder(top, formatOf(tree));
  }
  await trees.look();
  return { ...absent, ...trees.snapshot(root) };
}
async function withIgnored(trees, root, present, files) {
  const onDisk2 = Object.fromEntries(Object.entries(present).filter(([key]) => trees.treeAt(resolve4(root, key))));
  const holderOf = (file) => {
    const place = placeOf(root, onDisk2, pathOf({ path: file }));
    if (!place) throw cannotReplace(root, file, "a file outside the watched trees");
    return place.key;
  };
  const groups = groupBy(files, holderOf);
  const safety = { ...present };
  for (const [key, state] of Object.entries(present)) {
    const top = resolve4(root, key);
    const paths = groups.get(key)?.map((file) => toRootRelative(asBytes(top), file));
    if (paths) safety[key] = { ...state, tree: await withWorkingFiles(trees.stored.store, top, state.tree, paths) };
  }
  return safety;
}
async function checkContentIsKept(store, root, files) {
  for (const [format, group] of groupBy(files, ({ id }) => formatOf(id))) {
    const ids = group.map(({ id }) => id);
    const [missing] = await missingObjects(ids, await store.open(format));
    const file = group.find(({ id }) => id === missing);
    if (file) throw checkpointGone(toRootRelative(root, join8(file.top, pathOf(file))));
  }
}
async function withoutIgnored(trees, wanted, created) {
  const wantedByTop = byTop([...wanted.values()]);
  const removable = [];
  for (const [top, files] of byTop(created)) {
    const repository = trees.treeAt(top)?.repository;
    if (!repository) continue;
    const paths = files.map(({ path }) => path);
    const ignored = await ignoredUnder(trees.stored.store, repository, wantedByTop.get(top) ?? [], paths);
    removable.push(files.filter(({ path }) => !ignored.has(path) && entryAt(bytePath(top, path))));
  }
  return removable.flat();
}
function remove({ top, path }) {
  rmSync6(bytePath(top, path), { force: true });
  for (let folder = posix4.dirname(path); folder !== "."; folder = posix4.dirname(folder)) {
    try {
      rmdirSync(bytePath(top, folder));
    } catch {
      return;
    }
  }
}
async function write(trees, files) {
  const { store } = trees.stored;
  for (const [top, group] of byTop(files)) {
    const format = formatOf(group[0]?.id ?? "");
    await writeEntries(store, format, top, group);
    const repository = trees.treeAt(top)?.repository;
    if (repository?.format === format && existsSync3(join8(top, ".git"))) await fillFromLfs(store, repository, group);
  }
}
async function restoreWith(trees, { root, checkpoint, paths, keep }) {
  const scope = { root, paths, tops: Object.keys(checkpoint).map((key) => resolve4(root, key)) };
  const wanted = await filesOf(trees, root, checkpoint);
  const present = await presentState(trees, root, checkpoint);
  const followed = await filesOf(trees, root, present);
  checkPaths(scope, wanted, followed);
  const differing = filesToWrite(scope, wanted, followed);
  const inTheWay = [...new Set(differing.flatMap((file) => filesInTheWay(root, absolutePath(file))))];
  const ignoredInTheWay = inTheWay.filter((file) => !followed.has(file));
  const safety = await withIgnored(trees, root, present, ignoredInTheWay);
  const kept = ignoredInTheWay.length > 0 ? await filesOf(trees, root, safety) : followed;
  const written = filesToWrite(scope, wanted, kept);
  await checkContentIsKept(trees.stored.store, root, written);
  const created = await withoutIgnored(trees, wanted, filesCreated(scope, wanted, followed));
  const displaced = inTheWay.flatMap((file) => wanted.has(file) ? [] : kept.get(file) ?? []);
  const removed = [...created, ...displaced];
  await keep(safety);
  for (const file of removed) remove(file);
  await write(trees, written);
  const shown = (files) => [...new Set(files.map((file) => toRootRelative(root, join8(file.top, pathOf(file)))))].sort(byteOrder);
  return { written: shown(written), removed: shown(removed) };
}
async function restoreCheckpoint(options) {
  const trees = new TreeWatch([], options.storeFolder);
  try {
    return await restoreWith(trees, options);
  } finally {
    trees.close();
  }
}
function pruneCheckpoints(storeFolder, keep) {
  const states = keep.flatMap((snapshot) => Object.values(snapshot));
  const trees = states.flatMap(({ tree, exact }) => exact ? [tree, exact] : [tree]);
  return pruneStore(new Store(storeFolder), trees);
}

// src/engine/records/retention.ts
var DAY_MS = 864e5;
var KEPT_DAYS = 30;
function snapshotsOf({ passes, open, opening, origin }) {
  const snapshots = [origin, opening?.checkpoint, open?.checkpoint, ...passes.map(({ checkpoint }) => checkpoint)];
  return snapshots.filter((snapshot) => snapshot !== null && snapshot !== void 0);
}
function keptForGood({ ledger }, runs) {
  const stories = groupBy(runs, ({ epic, slug }) => `${epic}/${slug}`);
  const newest = [...stories.values()].map(([run]) => run && ledger.newest(run)?.id);
  return /* @__PURE__ */ new Set([...newest, ...ledger.unsettled().map(({ id }) => id)]);
}
async function pruneOldCheckpoints(records, now) {
  const { folder, ledger } = records;
  const shelf = diskShelf(folder.path);
  const lastAt = shelf.read(".", "pruned")?.at ?? 0;
  if (Math.abs(now - lastAt) < DAY_MS) return;
  shelf.write(".", "pruned", { version: 1, at: now });
  const isOld = ({ startedAt }) => now - Date.parse(startedAt) > KEPT_DAYS * DAY_MS;
  const runs = ledger.runIds().flatMap((id) => ledger.run(id) ?? []);
  const restores = ledger.restoreIds().flatMap((id) => ledger.restore(id) ?? []);
  const protectedIds = keptForGood(records, runs);
  const isExpired = (run) => isOld(run) && !protectedIds.has(run.id);
  const expiredRuns = runs.filter((run) => !run.pruned && isExpired(run));
  const expiredRestores = restores.filter(isOld);
  if (expiredRuns.length + expiredRestores.length === 0) return;
  for (const run of expiredRuns) ledger.markPruned(run);
  for (const { id } of expiredRestores) ledger.removeRestore(id);
  await pruneCheckpoints(folder.checkpoints, [
    ...runs.filter((run) => !run.pruned && !isExpired(run)).flatMap(snapshotsOf),
    ...restores.filter((restore) => !isOld(restore)).map(({ checkpoint }) => checkpoint)
  ]);
}

export {
  oldVersions,
  forkPoint,
  survivingCommit,
  baseTips,
  baseWithin,
  broughtIn,
  TreeWatch,
  placeOf,
  snapshotFiles,
  restoreCheckpoint,
  KEPT_DAYS,
  pruneOldCheckpoints
};
