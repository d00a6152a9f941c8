// The planning kit's commands are skills that few repositories have, so each is suggested only where it exists.
import { isFileFault } from '../base/errors.js';
import type { Files } from '../base/files.js';

export const KIT_SKILLS = { planning: 'epic-story-plan-converge', pullRequest: 'epic-story-pr' } as const;

export async function hasSkill(files: Files, name: string): Promise<boolean> {
  try {
    return (await files.kind(`.claude/skills/${name}`)) === 'directory';
  } catch (error) {
    if (isFileFault(error)) return false;
    throw error;
  }
}

/** A `hasSkill` that looks for each skill once. */
export function skillFinder(files: Files): (name: string) => Promise<boolean> {
  const found = new Map<string, Promise<boolean>>();

  return (name) => {
    const isThere = found.get(name) ?? hasSkill(files, name);
    found.set(name, isThere);
    return isThere;
  };
}
