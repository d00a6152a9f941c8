// One change. Its counts are those of `openspec list`, which also counts a box in a code fence or a comment.
import { type Files, readText } from '../../base/files.js';
import { normalizeText, shellQuote } from '../../base/text.js';
import { refuseConflictMarkers } from '../../markdown/conflict-markers.js';
import { parseMarkdown } from '../../markdown/document.js';
import { type Box, parseBox, progressOf } from '../boxes/boxes.js';
import { existingPaths } from '../boxes/plan-files.js';
import type { FoundEpic, ToolEpic, ToolStory } from '../reader.js';
import { changeContract } from './change-contract.js';
import { matchingFiles } from './matching-files.js';
import type { Schema } from './schemas.js';

async function boxesIn(files: Files, path: string): Promise<Box[]> {
  const text = normalizeText((await readText(files, path)) ?? '');

  // Counting needs no parsing. That is only done to tell a conflict from a marker that is quoted.
  if (text.includes('<<<<<<<') || text.includes('>>>>>>>')) refuseConflictMarkers(parseMarkdown(text, path));

  return text.split('\n').flatMap((line, index) => parseBox(line, index + 1) ?? []);
}

export async function readChange(
  files: Files,
  { name, folder, isArchived }: Pick<FoundEpic, 'name' | 'folder' | 'isArchived'>,
  schema: Schema,
): Promise<ToolEpic> {
  const tracked = schema.tracked === undefined ? [] : await matchingFiles(files, folder, schema.tracked);
  const [mainPath = `${folder}/tasks.md`, ...otherPaths] = tracked;
  const taskPaths = [mainPath, ...otherPaths];

  let boxes: Box[] = [];
  for (const path of taskPaths) boxes = boxes.concat(await boxesIn(files, path));

  const place = { file: mainPath, line: 1 };
  const advice = `The change has no tasks. \`openspec instructions tasks --change ${shellQuote(name)}\` says how to write them.`;

  const story: ToolStory = {
    step: '1',
    slug: 'change',
    title: name,
    place,
    depends: [],
    ...progressOf(boxes),
    unplanned: boxes.length === 0 ? { advice, place } : undefined,
    contract: () => changeContract(files, { folder, taskPaths, boxes, schema }),
  };

  return {
    title: name,
    stories: [story],
    planPaths: [folder],
    problems: schema.problems,
    closingCommand: isArchived ? undefined : `openspec archive ${shellQuote(name)}`,
    reasons: () => existingPaths(files, folder, ['proposal.md', 'design.md']),
  };
}
