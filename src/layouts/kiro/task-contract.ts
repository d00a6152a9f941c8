import type { Files } from '../../base/files.js';
import { perObject } from '../../base/per-object.js';
import { firstFew } from '../../base/text.js';
import { type LineRange, type MarkdownDocument, visibleLines } from '../../markdown/document.js';
import type { Contract } from '../../plan/contract.js';
import { taskParts, wholeFile } from '../boxes/contract-parts.js';
import { fileBeside } from '../boxes/plan-files.js';
import { citedIn, readCriteria } from './criteria.js';
import type { Task } from './task-tree.js';

interface Story {
  document: MarkdownDocument;
  tasks: readonly Task[];
  required: readonly Task[];
}

const MOST_NAMED = 40;

const criteriaOf = perObject(readCriteria);

const rangeOf = ({ line, end }: Task): LineRange => ({ start: line, end });

function nameTasks(tasks: readonly Task[]): string {
  const numbered = tasks.filter(({ number }) => number !== undefined);
  if (numbered.length === 0) return 'your task, which begins on this line';

  const name = ({ number, isOptional }: Task): string => `${number}${isOptional ? ' (optional)' : ''}`;
  return `your tasks: ${firstFew(numbered, MOST_NAMED, name).join(', ')}`;
}

export async function taskContract(files: Files, { document, tasks, required }: Story): Promise<Contract> {
  const parts = taskParts(document, tasks.map(rangeOf), nameTasks(tasks));
  let acceptance: string[] = [];

  // What only an optional subtask cites is not required of the story.
  const binding = new Set([...required, ...tasks.filter(({ isOptional }) => !isOptional)]);
  const citing = [...binding].flatMap((task) => visibleLines(document, rangeOf(task))).join('\n');

  for (const name of ['requirements.md', 'bugfix.md']) {
    const requirements = await fileBeside(files, document, name);
    const cited = requirements ? citedIn(citing, criteriaOf(requirements)) : [];
    const ids = firstFew(cited, MOST_NAMED, ({ id }) => id).join(', ');

    const what = ids ? `the requirements, of which your tasks cite ${ids}` : 'the requirements';
    parts.push(...wholeFile(requirements, what, cited[0]?.line));
    acceptance = acceptance.concat(cited.map(({ id, text }) => `${id} ${text}`));
  }

  parts.push(...wholeFile(await fileBeside(files, document, 'design.md'), 'the design'));
  return { parts, acceptance: acceptance.length > 0 ? acceptance : required.map(({ title }) => title) };
}
