import { EpicycleError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import type { GitHub } from '../../github/client.js';
import { commitFiles } from '../../github/commit-files.js';
import { blobSha } from '../../github/git-data.js';

/** A project on GitHub. */
export interface Project {
  github: GitHub;
  /** The project's folder in the repository. By default, the top. */
  prefix?: string;
  /** A checkout of any commit, whose files save calls. */
  checkout?: Files;
}

/**
 * The project's files at `commit`. GitHub says what the commit holds, and the checkout supplies each file whose hash
 * matches, so that reading a thousand epics costs one call and a stale checkout does no harm.
 */
export function filesAt({ github, prefix, checkout }: Project, commit: string): Files {
  const remote = commitFiles(github, commit, prefix);
  return {
    list: remote.list,
    kind: remote.kind,
    async read(path): Promise<Uint8Array | undefined> {
      const { entry } = await remote.locate(path);
      if (!entry) return undefined;
      const local = await checkout?.read(path).catch((error) => {
        if (error instanceof EpicycleError) return undefined;
        throw error;
      });
      return local && blobSha(local) === entry.sha ? local : remote.read(path);
    },
  };
}

/** A path in the repository as the project names it. Undefined for one outside the project. */
export function projectPath({ prefix = '.' }: Project, path: string): string | undefined {
  if (prefix === '.') return path;
  return path.startsWith(`${prefix}/`) ? path.slice(prefix.length + 1) : undefined;
}
