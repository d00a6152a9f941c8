// One change. Its counts are those of `openspec list`, which also counts a box in a code fence or a comment.

import { type Files, readText } from '../../base/files.js';
import { normalizeText, shellQuote } from '../../base/text.js';
import { refuseConflictMarkers } from '../../markdown/conflict-markers.js';
import { parseMarkdown } from '../../markdown/document.js';
import type { Problem } from '../../plan/problem.js';
import { type Box, parseBox, progressOf } from '../boxes/boxes.js';
import { existingPaths } from '../boxes/plan-files.js';
import type { FoundEpic, ToolEpic, ToolStory } from '../reader.js';
import { changeContract } from './change-contract.js';
import { matchingFiles } from './matching-files.js';
import type { Schema } from './schemas.js';

const ESCAPE = '\u001B';

/** OpenSpec does not see a box behind a terminal's colour code. It is left out here too, but not in silence. */
function colouredTask(file: string, line: number): Problem {
  const message = 'This task is not counted, because a colour code comes before its box';
  return { severity: 'error', code: 'HIDDEN_TASKS', message, fix: 'Remove the colour codes.', file, line };
}

async function boxesIn(files: Files, path: string): Promise<{ boxes: Box[]; problems: Problem[] }> {
  const written = (await readText(files, path)) ?? '';
  const text = normalizeText(written);

  // Counting needs no parsing. That is only done to tell a conflict from a marker that is quoted.
  if (text.includes('<<<<<<<') || text.includes('>>>>>>>')) refuseConflictMarkers(parseMarkdown(text, path));

  const boxes = text.split('\n').flatMap((line, index) => parseBox(line, index + 1) ?? []);
  if (!written.includes(ESCAPE)) return { boxes, problems: [] };

  const coloured = normalizeText(written.replaceAll(ESCAPE, '?')).split('\n');
  const isSeen = ({ line }: Box): boolean => parseBox(coloured[line - 1] ?? '', line) !== undefined;
  const hidden = boxes.find((box) => !isSeen(box));
  return { boxes: boxes.filter(isSeen), problems: hidden ? [colouredTask(path, hidden.line)] : [] };
}

export async function readChange(
  files: Files,
  {
    name,
    folder,
    isArchived,
    namesake,
  }: Pick<FoundEpic, 'name' | 'folder' | 'isArchived'> & Pick<ToolStory, 'namesake'>,
  schema: Schema,
): Promise<ToolEpic> {
  const tracked = schema.tracked === undefined ? [] : await matchingFiles(files, folder, schema.tracked);
  const [mainPath = `${folder}/tasks.md`, ...otherPaths] = tracked;
  const taskPaths = [mainPath, ...otherPaths];

  let boxes: Box[] = [];
  const problems = [...schema.problems];
  for (const path of taskPaths) {
    const found = await boxesIn(files, path);
    boxes = boxes.concat(found.boxes);
    problems.push(...found.problems);
  }

  const place = { file: mainPath, line: 1 };
  const advice = `The change has no tasks. \`openspec instructions tasks --change ${shellQuote(name)}\` says how to write them.`;

  const story: ToolStory = {
    step: '1',
    slug: 'change',
    title: name,
    place,
    depends: [],
    namesake,
    ...progressOf(boxes),
    unplanned: boxes.length === 0 ? { advice, place } : undefined,
    contract: () => changeContract(files, { folder, taskPaths, boxes, schema }),
  };

  return {
    title: name,
    stories: [story],
    planPaths: [folder],
    problems,
    closingCommand: isArchived ? undefined : `openspec archive ${shellQuote(name)}`,
    reasons: () => existingPaths(files, folder, ['proposal.md', 'design.md']),
  };
}
