// What a story in another tool's plan needs. It asks only for what every such format has.
import type { Files } from '../../base/files.js';
import { perObject } from '../../base/per-object.js';
import { readMarkdown } from '../../markdown/document.js';
import type { ContractPart } from '../contract.js';
import { type Epic, placeOfStory } from '../epic.js';
import type { LoadedStory } from '../gate/decide.js';
import type { Problem } from '../problem.js';
import { TOOL_MARKERS, templateProblems } from './template-text.js';

async function markersIn(files: Files, { path, text }: ContractPart): Promise<Problem[]> {
  const hasMarker = TOOL_MARKERS.some((pattern) => pattern.test(text));
  const document = hasMarker ? await readMarkdown(files, path) : undefined;
  if (!document) return [];

  // A part is only a stretch of its file, and the rest belongs to other stories.
  const ownLines = new Set(text.split('\n').map((line) => line.trim()));
  const lines = document.lines.flatMap((line, index) => (ownLines.has(line.trim()) ? [index + 1] : []));
  return templateProblems(document, lines, TOOL_MARKERS);
}

/** By path and text. The stories of an epic share whole files, and each of those is searched once. */
const markersFound = perObject((_epic: Epic) => new Map<string, Map<string, Problem[]>>());

async function sharedMarkersIn(files: Files, epic: Epic, part: ContractPart): Promise<Problem[]> {
  const byText = markersFound(epic).get(part.path) ?? new Map<string, Problem[]>();
  const problems = byText.get(part.text) ?? (await markersIn(files, part));

  markersFound(epic).set(part.path, byText.set(part.text, problems));
  return problems;
}

export async function contractProblems({ epic, story }: LoadedStory, files: Files): Promise<Problem[]> {
  const { parts = [], acceptance = [] } = (await story.contract?.()) ?? {};
  const problems: Problem[] = [];

  if (acceptance.length === 0) {
    problems.push({
      severity: 'error',
      code: 'NO_ACCEPTANCE',
      message: `Step ${story.step} has no criteria and no tasks`,
      fix:
        story.journal?.unplanned?.advice ?? 'Write what must be true when it is done, in the form that its tool uses.',
      ...placeOfStory(epic, story),
    });
  }

  for (const part of parts) problems.push(...(await sharedMarkersIn(files, epic, part)));
  return problems;
}
