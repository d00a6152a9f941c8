// Reading the files that lie in an epic's folder.
import { posix } from 'node:path';
import type { Files } from '../../base/files.js';
import { perObject } from '../../base/per-object.js';
import { refuseConflictMarkers } from '../../markdown/conflict-markers.js';
import { type MarkdownDocument, readMarkdown } from '../../markdown/document.js';
import type { Problem } from '../../plan/problem.js';
import { type Box, parseBox } from './boxes.js';

/** Undefined when there is no such file. */
export async function readPlanFile(files: Files, path: string): Promise<MarkdownDocument | undefined> {
  const document = await readMarkdown(files, path);
  if (document) refuseConflictMarkers(document);
  return document;
}

const readBeside = perObject((_tasks: MarkdownDocument) => new Map<string, Promise<MarkdownDocument | undefined>>());

/** The file called `name` in the folder of a task list. It is read once for all the stories of that list. */
export function fileBeside(files: Files, tasks: MarkdownDocument, name: string): Promise<MarkdownDocument | undefined> {
  const document = readBeside(tasks).get(name) ?? readPlanFile(files, posix.join(posix.dirname(tasks.path), name));
  readBeside(tasks).set(name, document);
  return document;
}

export async function foldersIn(files: Files, folder: string): Promise<string[]> {
  return (await files.list(folder)).filter(({ kind }) => kind === 'directory').map(({ name }) => name);
}

export async function filesIn(files: Files, folder: string): Promise<string[]> {
  return (await files.list(folder)).filter(({ kind }) => kind === 'file').map(({ name }) => name);
}

/** The paths of those of `names` that are files in `folder`, in the order given. */
export async function existingPaths(files: Files, folder: string, names: readonly string[]): Promise<string[]> {
  const present = await filesIn(files, folder);
  return names.filter((name) => present.includes(name)).map((name) => `${folder}/${name}`);
}

/** A fence or comment that is never closed would otherwise drop the tasks below it without a word. */
export function hiddenTasks(document: MarkdownDocument, isTask: (box: Box) => boolean): Problem[] {
  if (!document.unclosed) return [];
  const { kind, line } = document.unclosed;

  const hidesTask = document.lines.slice(line).some((text) => {
    const box = parseBox(text, line);
    return box !== undefined && isTask(box);
  });
  if (!hidesTask) return [];

  const message = `This ${kind} is never closed, so the tasks below it are not read`;
  return [{ severity: 'error', code: 'HIDDEN_TASKS', message, fix: `Close the ${kind}.`, file: document.path, line }];
}

/** The file's title without a label such as `Tasks:`. Undefined when the label is all that it has. */
export function titleOf(document: MarkdownDocument | undefined, label: RegExp): string | undefined {
  const heading = document?.sections.find(({ level }) => level === 1);
  return heading?.title.replace(label, '').trim() || undefined;
}
