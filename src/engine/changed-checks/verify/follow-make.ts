import { type Makefile, parseMakefile, type Rule } from './makefile.js';
import { pathIn } from './shell.js';
import type { MakeCall } from './tools.js';
import { entryOf, type VerifyTrail } from './trail.js';

const MAX_INCLUDES = 20;
const MAX_EXPANSION_LENGTH = 300;

const VARIABLE_REFERENCE = /\$[({]([\w.-]+)[)}]/g;
const MAKEFILE_NAMES = ['GNUmakefile', 'makefile', 'Makefile'];
/** These change how every recipe runs. */
const SPECIAL_VARIABLES = ['SHELL', '.SHELLFLAGS', 'MAKEFLAGS'];
const SPECIAL_TARGETS = ['.IGNORE', '.ONESHELL'];

/** Replaces each reference with its value, once, and adds its name to `used`. */
function expand(line: string, makefiles: ReadonlyMap<string, Makefile>, used: Set<string>): string {
  return line.replace(VARIABLE_REFERENCE, (_reference, name: string) => {
    if (name === 'MAKE') return 'make';
    used.add(name);

    const value = Array.from(makefiles.values(), ({ variables }) => variables.get(name)?.at(-1)).find(Boolean);
    return value?.slice(0, MAX_EXPANSION_LENGTH) ?? `$${name}`;
  });
}

/** Follows calls of `make`, through prerequisites, recipes and the variables that they use. */
export class MakeFollower {
  private readonly parsed = new Map<string, Makefile>();
  private readonly followed = new Set<Rule>();

  constructor(private readonly trail: VerifyTrail) {}

  async follow(call: MakeCall): Promise<void> {
    const makefiles = await this.readMakefiles(call);
    const targets = new Set([...this.goalsOf(call, makefiles), ...SPECIAL_TARGETS]);
    const variables = new Set(SPECIAL_VARIABLES);

    const run = (line: string, source: string): void => {
      const text = expand(line, makefiles, variables).replace(/^[@+-]+/, '');
      this.trail.scripts.push({ text, folder: call.folder, source });
    };

    // Both sets grow while they are read.
    for (const target of targets) {
      for (const [path, makefile] of makefiles) {
        for (const { prerequisites, recipe } of this.newRules(path, makefile, target)) {
          for (const name of expand(prerequisites, makefiles, variables).split(' ')) targets.add(name);
          for (const line of recipe) run(line, path);
        }
      }
    }

    for (const name of variables) {
      for (const [path, makefile] of makefiles) {
        if (!this.trail.watch(path, 'variable', name)) continue;
        for (const value of makefile.variables.get(name) ?? []) run(value, path);
      }
    }
  }

  private newRules(path: string, makefile: Makefile, target: string): Rule[] {
    if (!this.trail.watch(path, 'target', target)) return [];

    const rules = makefile.rules.get(target)?.filter((rule) => !this.followed.has(rule)) ?? [];
    for (const rule of rules) this.followed.add(rule);
    return rules;
  }

  private goalsOf({ targets }: MakeCall, makefiles: ReadonlyMap<string, Makefile>): string[] {
    if (targets.length > 0) return targets;

    for (const path of makefiles.keys()) this.trail.watch(path, 'directive', '.DEFAULT_GOAL');
    return [...makefiles.values()].flatMap(({ defaultGoal }) => defaultGoal ?? []);
  }

  private async findMakefile({ folder, file }: MakeCall): Promise<string | undefined> {
    for (const path of (file ? [file] : MAKEFILE_NAMES).flatMap((name) => pathIn(folder, name) ?? [])) {
      if ((await this.trail.read(path)) !== undefined) return path;

      // If a story adds this file, `make` prefers it.
      this.trail.inputs.files.add(path);
    }
    return undefined;
  }

  /** The Makefile that `make` would read, then the files that it includes. */
  private async readMakefiles(call: MakeCall): Promise<Map<string, Makefile>> {
    const first = await this.findMakefile(call);
    const paths = new Set(first === undefined ? [] : [first]);

    const makefiles = new Map<string, Makefile>();
    for (const path of paths) {
      const text = await this.trail.read(path);
      const makefile = entryOf(this.parsed, path, () => parseMakefile(text ?? ''));
      makefiles.set(path, makefile);
      this.trail.watch(path, 'directive', 'include');

      for (const name of makefile.includes.slice(0, MAX_INCLUDES)) {
        const included = pathIn(call.folder, name);
        if (included && paths.size <= MAX_INCLUDES) paths.add(included);
      }
    }
    return makefiles;
  }
}
