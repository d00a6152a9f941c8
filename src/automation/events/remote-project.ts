import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { EpicycleError } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { fold } from '../../base/text.js';
import { urlPath } from '../../base/url-path.js';
import type { GitHub } from '../../github/client.js';
import { commitFiles } from '../../github/commit-files.js';
import { blobSha } from '../../github/git-data.js';

/** A project on GitHub. */
export interface RemoteProject {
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
export function filesAt({ github, prefix, checkout }: RemoteProject, commit: string): Files {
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

/** Those of the repository's files that are in the project, as it names them. */
export function projectPaths({ prefix = '.' }: RemoteProject, files: readonly { path: string }[]): string[] {
  const start = prefix === '.' ? '' : `${prefix}/`;
  return files.filter(({ path }) => path.startsWith(start)).map(({ path }) => path.slice(start.length));
}

/** The web page of one of the project's files, at a branch or a commit. */
export function fileUrl(
  { github, prefix = '.' }: { github: Pick<GitHub, 'url'>; prefix?: string },
  ref: string,
  path: string,
): string {
  return `${github.url}/blob/${urlPath(ref)}/${urlPath(posix.join(prefix, path))}`;
}

/**
 * Ends the names of a project's comment and branches, so that projects which share a repository do not overwrite each
 * other's. Empty at the top. It holds only what both a marker's kind and a branch's name allow: letters and hyphens.
 */
export function projectSuffix({ prefix = '.' }: Pick<RemoteProject, 'prefix'>): string {
  if (prefix === '.') return '';
  const name = fold(posix.basename(prefix)).replace(/[^a-z]/g, '');
  const hash = createHash('sha256').update(prefix).digest().subarray(0, 6);
  return `-${name.slice(0, 16) || 'project'}-${String.fromCharCode(...hash.map((byte) => 97 + (byte % 26)))}`;
}
