import { isFileFault } from '../../base/errors.js';
import type { Files } from '../../base/files.js';

/** Whether the repository has the planning kit's `/epic-story-pr`. Few do, and it is named only to those. */
export async function hasPullRequestSkill(files: Files): Promise<boolean> {
  try {
    return (await files.kind('.claude/skills/epic-story-pr')) === 'directory';
  } catch (error) {
    if (isFileFault(error)) return false;
    throw error;
  }
}
