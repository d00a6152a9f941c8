import { posix } from 'node:path';
import { type ReadFile, textOf } from '../change.js';
import { type Makefile, parseMakefile, type Rule, VARIABLE_REFERENCE } from './makefile.js';
import { scriptsOf } from './package-json.js';
import { type Command, commandsOf, pathIn, pathsOf } from './shell.js';
import { type Call, callOf, impliedFiles, pathWords, scriptWords } from './tools.js';

export type PartKind = 'script' | 'target' | 'variable' | 'directive';

/** What verify runs or reads. Much of it need not exist: adding a `pretest` script changes verify too. */
export interface Inputs {
  /** Files that count as a whole. */
  files: Set<string>;
  /** For a folder, the names of the files that tools read there unasked. */
  implied: Map<string, Set<RegExp>>;
  /** For a package.json or a Makefile, the parts of it that count. */
  parts: Map<string, Map<PartKind, Set<string>>>;
}

/** Shell text that is still to be followed. */
interface Script {
  text: string;
  folder: string;
  /** The file that holds it. The verify command itself has none. */
  source?: string;
}

/** These bound the work on a hostile repository, and are far above what a real one needs. */
const MAX_READS = 500;
const MAX_INCLUDES = 20;
const MAX_WILDCARDS = 100;
const MAX_EXPANSION_LENGTH = 300;

const MAKEFILE_NAMES = ['GNUmakefile', 'makefile', 'Makefile'];
/** These change how every recipe runs. */
const SPECIAL_VARIABLES = ['SHELL', '.SHELLFLAGS', 'MAKEFLAGS'];
const SPECIAL_TARGETS = ['.IGNORE', '.ONESHELL'];
/** These only print or tidy up, so the paths that they name are no inputs. */
const READS_NOTHING = new Set(['echo', 'printf', 'rm', 'mkdir', 'touch', 'tee']);
const SOURCE_FOLDER = /(?:^|\/)(?:src|lib|app|cmd|pkg|internal)\//;
const CHECKING_NAME = /test|check|verify|config|\.sh$/i;

/** A script that builds or starts `src/main.ts` names the code under test, which is what a story should change. */
function isCodeUnderTest(path: string): boolean {
  return SOURCE_FOLDER.test(path) && !CHECKING_NAME.test(path);
}

function isShellScript(text: string): boolean {
  if (text.includes('\0')) return false;
  return !text.startsWith('#!') || /^#!.{0,40}sh\b/.test(text);
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}

/** Follows a command through the files as they were before the story, each script and target once. */
class Follower {
  readonly inputs: Inputs = { files: new Set(), implied: new Map(), parts: new Map() };
  private readonly queue: Script[] = [];
  private readonly texts = new Map<string, string | undefined>();
  private readonly packages = new Map<string, Map<string, string>>();
  private readonly makefiles = new Map<string, Makefile>();
  private readonly followed = new Set<string | Rule>();
  private wildcards = 0;

  constructor(
    private readonly readBefore: ReadFile,
    private readonly changedManifests: readonly string[],
  ) {}

  async follow(verify: string): Promise<Inputs> {
    this.queue.push({ text: verify, folder: '.' });

    // The queue grows while it is read.
    for (const script of this.queue) {
      const scriptFolder = posix.dirname(script.source ?? '.');
      for (const command of commandsOf(script.text, script.folder, scriptFolder)) {
        if (READS_NOTHING.has(command.words[0] ?? '')) continue;

        await this.followFiles(command, script.source);
        await this.followCall(callOf(command), command.folder, script.source);
      }
    }
    return this.inputs;
  }

  private async read(path: string): Promise<string | undefined> {
    if (!this.texts.has(path) && this.texts.size < MAX_READS) this.texts.set(path, textOf(await this.readBefore(path)));
    return this.texts.get(path);
  }

  private isFirstVisit(what: string | Rule): boolean {
    const isFirst = !this.followed.has(what);
    this.followed.add(what);
    return isFirst;
  }

  /** Returns whether the part is newly watched. */
  private watch(path: string, kind: PartKind, name: string): boolean {
    const kinds = entryOf(this.inputs.parts, path, () => new Map<PartKind, Set<string>>());
    const names = entryOf(kinds, kind, () => new Set<string>());
    if (names.has(name)) return false;

    names.add(name);
    return true;
  }

  private async followFiles(command: Command, source: string | undefined): Promise<void> {
    const { folder } = command;
    const resolve = (word: string): string[] => pathsOf(word, folder, posix.dirname(source ?? '.'));

    for (const path of pathWords(command).flatMap(resolve)) {
      if (source === undefined || !isCodeUnderTest(path)) this.inputs.files.add(path);
    }
    for (const name of impliedFiles(command)) entryOf(this.inputs.implied, folder, () => new Set<RegExp>()).add(name);

    for (const path of scriptWords(command).flatMap(resolve)) {
      const text = this.isFirstVisit(path) ? await this.read(path) : undefined;
      if (text !== undefined && isShellScript(text)) this.queue.push({ text, folder, source: path });
    }
  }

  private async followCall(call: Call | undefined, folder: string, source: string | undefined): Promise<void> {
    if (call?.kind === 'shell') {
      for (const text of call.lines) this.queue.push({ text, folder, source });
    } else if (call?.kind === 'make') {
      await this.followMake(call.folder, call.file, call.targets);
    } else if (call?.kind === 'scripts') {
      for (const name of call.names) {
        await this.followScript(posix.join(call.folder, 'package.json'), name);
        if (call.inEveryPackage) await this.followInEveryPackage(name);
      }
    }
  }

  /** We cannot list a workspace's packages, so those whose manifests changed stand for them. */
  private async followInEveryPackage(name: string): Promise<void> {
    if (!this.isFirstVisit(`\0${name}`) || this.wildcards++ >= MAX_WILDCARDS) return;

    for (const path of this.changedManifests) {
      const isNewPackage = (await this.read(path)) === undefined;
      if (!isNewPackage) await this.followScript(path, name);
    }
  }

  private async followScript(path: string, pattern: string): Promise<void> {
    const manifest = await this.read(path);
    const scripts = entryOf(this.packages, path, () => scriptsOf(manifest ?? '{}'));

    let names = [pattern];
    if (pattern.endsWith('*') && this.wildcards++ < MAX_WILDCARDS) {
      const prefix = pattern.slice(0, pattern.indexOf('*'));
      names = [...scripts.keys()].filter((name) => name.startsWith(prefix));
    }

    for (const name of names.flatMap((name) => [`pre${name}`, name, `post${name}`])) {
      const text = scripts.get(name);
      if (this.watch(path, 'script', name) && text)
        this.queue.push({ text, folder: posix.dirname(path), source: path });
    }
  }

  /** The Makefile that `make` would read, then the files that it includes. */
  private async readMakefiles(folder: string, file: string | undefined): Promise<Map<string, Makefile>> {
    const paths: string[] = [];
    for (const path of (file ? [file] : MAKEFILE_NAMES).flatMap((name) => pathIn(folder, name) ?? [])) {
      if ((await this.read(path)) !== undefined) {
        paths.push(path);
        break;
      }
      // If a story adds this file, `make` prefers it.
      this.inputs.files.add(path);
    }

    const makefiles = new Map<string, Makefile>();
    for (const path of paths) {
      const text = await this.read(path);
      const makefile = entryOf(this.makefiles, path, () => parseMakefile(text ?? ''));
      makefiles.set(path, makefile);

      const included = makefile.includes.slice(0, MAX_INCLUDES).flatMap((name) => pathIn(folder, name) ?? []);
      if (paths.length < MAX_INCLUDES) paths.push(...included);
    }
    return makefiles;
  }

  private async followMake(folder: string, file: string | undefined, goals: readonly string[]): Promise<void> {
    const makefiles = await this.readMakefiles(folder, file);
    const targets = new Set([...goals, ...SPECIAL_TARGETS]);
    const variables = new Set(SPECIAL_VARIABLES);

    const lastValue = (name: string): string =>
      [...makefiles.values()].map((makefile) => makefile.variables.get(name)?.at(-1)).find(Boolean) ?? '';
    const expand = (line: string): string =>
      line.replace(VARIABLE_REFERENCE, (_reference, name: string) => {
        variables.add(name);
        return name === 'MAKE' ? 'make' : lastValue(name).slice(0, MAX_EXPANSION_LENGTH) || `$${name}`;
      });
    const run = (line: string, source: string): void => {
      this.queue.push({ text: expand(line).replace(/^[@+-]+/, ''), folder, source });
    };

    for (const [path, { defaultGoal }] of makefiles) {
      this.watch(path, 'directive', 'include');
      if (goals.length > 0 || defaultGoal === undefined) continue;

      this.watch(path, 'directive', '.DEFAULT_GOAL');
      targets.add(defaultGoal);
    }

    for (const target of targets) {
      for (const [path, { rules }] of makefiles) {
        const newRules = this.watch(path, 'target', target) ? (rules.get(target) ?? []) : [];
        for (const { prerequisites, recipe } of newRules.filter((rule) => this.isFirstVisit(rule))) {
          for (const name of expand(prerequisites).split(' ')) targets.add(name);
          for (const line of recipe) run(line, path);
        }
      }
    }

    for (const name of variables) {
      for (const [path, makefile] of makefiles) {
        const values = this.watch(path, 'variable', name) ? (makefile.variables.get(name) ?? []) : [];
        for (const value of values) run(value, path);
      }
    }
  }
}

export function followVerify(verify: string, readBefore: ReadFile, changedPaths: readonly string[]): Promise<Inputs> {
  const changedManifests = changedPaths.filter((path) => posix.basename(path) === 'package.json');
  return new Follower(readBefore, changedManifests).follow(verify);
}
