// The idea is kept with the plan, so that every later review holds the plan against it: in any clone, and on GitHub.
import { posix } from 'node:path';
import { ignoreFileFault } from '../../base/errors.js';
import { type FileEdit, type Files, readText } from '../../base/files.js';
import { redactSecrets } from '../../base/secrets.js';
import type { PlanTarget } from '../../layouts/planning.js';

/** It is not markdown, so nothing takes its headings for the plan's, and GitHub renders none of a stranger's text. */
export function ideaPath({ folder }: Pick<PlanTarget, 'folder'>): string {
  return posix.join(folder, 'idea.txt');
}

/** Undefined for a plan that was written by hand, and when the file is empty or cannot be read. */
export async function readKeptIdea(files: Files, target: PlanTarget): Promise<string | undefined> {
  const text = await readText(files, ideaPath(target)).catch(ignoreFileFault);
  return text?.replaceAll(/\r\n?/g, '\n').trim() || undefined;
}

/** The command that continues a run repeats its idea on one line, so white space does not count. */
export function holdsIdea(kept: string, idea: string): boolean {
  const words = (text: string): string => ` ${redactSecrets(text).replace(/\s+/g, ' ').trim()} `;
  return words(kept).includes(words(idea));
}

/** The edit that adds `idea` below the epic's earlier ideas, unless it is there. It throws if they cannot be read. */
export async function keepIdeaEdits(files: Files, target: PlanTarget, idea: string): Promise<FileEdit[]> {
  const path = ideaPath(target);
  const kept = (await readText(files, path))?.trim() ?? '';
  if (holdsIdea(kept, idea)) return [];

  const text = [kept, redactSecrets(idea)].filter(Boolean).join('\n\n---\n\n');
  return [{ path, bytes: Buffer.from(`${text}\n`) }];
}
