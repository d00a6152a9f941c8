// The planning kit's commands are skills that few repositories have, so each is suggested only where it exists.

import { unlessBroken } from '../base/errors.js';
import type { Files } from '../base/files.js';
import { remembered } from '../base/remembered.js';

export const KIT_SKILLS = { planning: 'epic-story-plan-converge', pullRequest: 'epic-story-pr' } as const;

export async function hasSkill(files: Files, name: string): Promise<boolean> {
  return (await unlessBroken(() => files.kind(`.claude/skills/${name}`), undefined)) === 'directory';
}

/** A `hasSkill` that looks for each skill once. */
export function skillFinder(files: Files): (name: string) => Promise<boolean> {
  return remembered((name) => hasSkill(files, name));
}
