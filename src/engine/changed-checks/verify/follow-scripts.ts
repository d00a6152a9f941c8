import { posix } from 'node:path';
import { scriptsOf } from './package-json.js';
import type { ScriptsCall } from './tools.js';
import { entryOf, type VerifyTrail } from './trail.js';

/** A search goes through every script or every package, so there may be only so many. */
const MAX_SEARCHES = 100;

/** Follows calls of package.json scripts. */
export class ScriptFollower {
  private readonly packages = new Map<string, Map<string, string>>();
  private searches = 0;

  constructor(
    private readonly trail: VerifyTrail,
    private readonly changedManifests: readonly string[],
  ) {}

  async follow({ folder, names, inEveryPackage }: ScriptsCall): Promise<void> {
    for (const name of names) {
      await this.followScript(posix.join(folder, 'package.json'), name);
      if (inEveryPackage && this.searches++ < MAX_SEARCHES) await this.followInEveryPackage(name);
    }
  }

  /** We cannot list a workspace's packages, so those whose manifests changed stand for them. */
  private async followInEveryPackage(name: string): Promise<void> {
    for (const path of this.changedManifests) {
      const isNewPackage = (await this.trail.read(path)) === undefined;
      if (!isNewPackage) await this.followScript(path, name);
    }
  }

  private async followScript(path: string, pattern: string): Promise<void> {
    const manifest = await this.trail.read(path);
    const scripts = entryOf(this.packages, path, () => scriptsOf(manifest ?? '{}'));

    let names = [pattern];
    if (pattern.endsWith('*') && this.searches++ < MAX_SEARCHES) {
      const prefix = pattern.slice(0, pattern.indexOf('*'));
      names = [...scripts.keys()].filter((name) => name.startsWith(prefix));
    }

    for (const name of names.flatMap((name) => [`pre${name}`, name, `post${name}`])) {
      const isNew = this.trail.watch(path, 'script', name);
      const text = scripts.get(name);
      if (isNew && text) this.trail.scripts.push({ text, folder: posix.dirname(path), source: path });
    }
  }
}
