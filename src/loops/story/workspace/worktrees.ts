// Where on the disk a story is built. The operator names worktrees in arguments, and an agent in the story's claim.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isWithin } from '../../../base/paths.js';
import { type Environment, homeFolder } from '../../../process/environment.js';
import type { StoryFacts } from '../judging/story-facts.js';

export interface WorktreeOptions {
  /** Absolute, with links followed. */
  root: string;
  /** Each is `<basename>=<path>`. */
  givenWorktrees: readonly string[];
  /** Ignores every folder outside the root. */
  confined: boolean;
  env: Environment;
}

type Claimed = Pick<StoryFacts, 'claim'>;

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Every method returns absolute folders, other than `missing`. */
export class Worktrees {
  readonly #given: { name: string; path: string }[];

  constructor(private readonly options: WorktreeOptions) {
    this.#given = options.givenWorktrees.map((value) => {
      const at = value.indexOf('=');
      return { name: value.slice(0, at), path: value.slice(at + 1) };
    });
  }

  /** Those that the operator named, whether or not they exist yet. */
  given(): string[] {
    return this.#given.map(({ path }) => this.#locate(path)).filter((folder) => this.#isAllowed(folder));
  }

  /** The story's worktrees that exist. */
  of({ claim }: Claimed): string[] {
    const claimed = (claim?.worktrees ?? []).map(({ path }) => this.#locate(path));
    return this.#checkoutsAmong([...this.given(), ...claimed]);
  }

  /** The repositories under `projects/`. */
  projects(): string[] {
    const names = entriesOf(join(this.options.root, 'projects'));
    return this.#checkoutsAmong(names.map((name) => this.#locate(join('projects', name))));
  }

  /** The folder of each main-tree target in the claim: the project of that name, or else the root. */
  targets({ claim }: Claimed): string[] {
    return (claim?.mainTreeTargets ?? []).map((name) => {
      const [project = this.options.root] = this.#checkoutsAmong([this.#locate(join('projects', name))]);
      return project;
    });
  }

  /** The worktrees that are named and are not there, as they were written. */
  missing({ claim }: Claimed): string[] {
    const isElsewhere = (folder: string): boolean => this.#isAllowed(folder) && !isWithin(folder, this.options.root);
    const given = this.#given.filter(({ path }) => {
      const folder = this.#locate(path);
      return isElsewhere(folder) && !existsSync(join(folder, '.git'));
    });

    // An argument overrides the claim's path for the same repository. Agents also write remarks there, such as
    // "main tree", so only what looks like a path can be missing.
    const overridden = new Set(this.#given.map(({ name }) => name));
    const claimed = (claim?.worktrees ?? []).filter(({ name, path }) => {
      const folder = this.#locate(path);
      const looksLikePath = /^[^\s]*[/\\]/.test(path) && !/^n\/a\b/i.test(path);
      return looksLikePath && !overridden.has(name) && isElsewhere(folder) && entriesOf(folder).length === 0;
    });

    return [...new Set([...given, ...claimed].map(({ path }) => path))];
  }

  #locate(path: string): string {
    const { root, env } = this.options;
    const absolute = resolve(
      root,
      path.replace(/^~(?=\/)/, () => homeFolder(env)),
    );
    return existsSync(absolute) ? realpathSync.native(absolute) : absolute;
  }

  #isAllowed(folder: string): boolean {
    return !this.options.confined || isWithin(this.options.root, folder);
  }

  /** An agent wrote the claim, so a path counts only if it is the top of a checkout that does not hold the root. */
  #checkoutsAmong(folders: readonly string[]): string[] {
    const isCheckout = (folder: string): boolean =>
      !isWithin(folder, this.options.root) && existsSync(join(folder, '.git'));
    return [...new Set(folders)].filter((folder) => this.#isAllowed(folder) && isCheckout(folder));
  }
}
