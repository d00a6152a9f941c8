// Without a checkout a file can cost a call, and every command and run of a repository draws on one hourly allowance.

import { refusal } from '../../base/errors.js';
import type { Files } from '../../base/files.js';
import { readsOtherTools } from '../../layouts/layouts.js';
import { filesAt } from '../events/remote-project.js';
import type { Request } from './request.js';

const MAX_REMOTE_READS = 500;
/** Another tool's plan is many small files of one kind, which are fetched a hundred at a time. */
const MAX_BATCHED_READS = 5000;

/** The default token has 1,000 calls an hour. These are left for runs, which must be able to save and report. */
const RESERVED_CALLS = 300;
/** A look-up as small as this costs no more than any other command. */
const FREE_READS = 20;

/** The thread's files, for a command that may read many of them. `narrower` says how to ask for less. */
export async function limitedFiles({ project, github, head, config }: Request, narrower: string): Promise<Files> {
  const files = filesAt(project, head);
  if (project.checkout) return files;

  const limit = (await readsOtherTools(files, config)) ? MAX_BATCHED_READS : MAX_REMOTE_READS;
  const paths = new Set<string>();

  const read: Files['read'] = async (path) => {
    paths.add(path);
    if (paths.size > limit) {
      throw refusal('TOO_MANY_FILES', `this would read over ${limit} files through GitHub's API`, narrower);
    }
    if (paths.size > FREE_READS && github.callsLeft() < RESERVED_CALLS) {
      const message = `this would use up the last ${RESERVED_CALLS} of the token's calls for this hour, which runs need`;
      throw refusal('TOO_MANY_FILES', message, narrower);
    }
    return files.read(path);
  };
  return { ...files, read };
}
