// What a story's own file needs before anyone is paid to review it.
import { oneLine } from '../../base/one-line.js';
import type { LoadedStory } from '../gate/decide.js';
import type { Problem } from '../problem.js';
import { acceptanceSections } from '../story-file/acceptance.js';
import { acceptanceItems } from '../story-file/acceptance-items.js';
import { planLines } from '../story-file/plan-text.js';
import {
  findProofMatrix,
  findSections,
  hasContent,
  RUNTIME_SECTIONS,
  startedSections,
} from '../story-file/sections.js';
import type { StoryFile } from '../story-file/story-file.js';
import { templateProblems } from './template-text.js';

type Report = (line: number | undefined, code: string, message: string, fix: string) => void;

const REQUIRED_SECTIONS = [
  { title: 'Purpose', code: 'NO_PURPOSE', says: 'who gains what from the story' },
  { title: 'Scope', code: 'NO_SCOPE', says: 'what the story changes, and what it leaves out' },
] as const;

function checkSections(file: StoryFile, report: Report): void {
  for (const { title, code, says } of REQUIRED_SECTIONS) {
    const sections = findSections(file, title);
    if (sections.some((section) => hasContent(file, section))) continue;

    report(sections[0]?.line, code, `has no ${title}`, `Say under \`## ${title}\` ${says}.`);
  }
}

/** The line on which an item starts, or else that of the Acceptance. */
function lineOfItem(file: StoryFile, words: string): number | undefined {
  const [section] = acceptanceSections(file);
  if (!section) return undefined;

  const index = file.document.visible
    .slice(section.start - 1, section.end - 1)
    .findIndex((line) => line.includes(words));
  return index < 0 ? section.line : section.start + index;
}

/** A story with more faulty items than this needs rewriting, and a longer list would not help with that. */
const MAX_ITEMS_REPORTED = 50;

function checkItems(file: StoryFile, report: Report): void {
  const items = acceptanceItems(file);
  if (items.length === 0) {
    const fix = 'List what must be true when it is done under `## Acceptance`, as `- A1: …`.';
    report(acceptanceSections(file)[0]?.line, 'NO_ACCEPTANCE', 'has no acceptance items', fix);
  }

  for (const { text } of items.filter(({ id }) => id === null).slice(0, MAX_ITEMS_REPORTED)) {
    const message = `has an acceptance item with no number: ${JSON.stringify(oneLine(text, 60))}`;
    report(
      lineOfItem(file, text.slice(0, 20)),
      'UNNUMBERED_ITEM',
      message,
      'Start each item with its own id, as in `- A1: …`.',
    );
  }

  const seen = new Set<string>();
  const numbered = items.flatMap(({ id, ...item }) => (id === null ? [] : [{ id, ...item }]));
  const repeated = numbered.filter(({ id }) => seen.size === seen.add(id).size);
  for (const { id, text } of repeated.slice(0, MAX_ITEMS_REPORTED)) {
    report(
      lineOfItem(file, text.slice(0, 20)),
      'DUPLICATE_ITEM',
      `has two acceptance items ${id}`,
      'Give each item its own id.',
    );
  }

  for (const { id, text } of numbered.filter(({ proof }) => proof === null).slice(0, MAX_ITEMS_REPORTED)) {
    const where = findProofMatrix(file) ? 'the proof matrix' : 'a table under `### Acceptance Proof Matrix`';
    const fix = `Add the row \`| ${id} | the test or command that proves it |\` to ${where}.`;
    report(lineOfItem(file, text.slice(0, 20)), 'NO_PROOF', `has no proof for ${id}`, fix);
  }
}

/** The gate refuses a TODO story that looks begun, so approving its plan would not let it start. */
function checkNotBegun({ story, file }: LoadedStory, report: Report): void {
  if (story.status !== 'TODO') return;

  for (const { title, line } of startedSections(file)) {
    report(
      line,
      'STATUS_DRIFT',
      `is TODO, but has work recorded under ${title}`,
      'If work has begun, a person should set the status to match. If not, remove that section: builders add it.',
    );
  }
}

export function storyFileProblems(loaded: LoadedStory): Problem[] {
  const { story, file } = loaded;
  const problems: Problem[] = [];
  const report: Report = (line = 1, code, message, fix) => {
    problems.push({ severity: 'error', code, message: `Step ${story.step} ${message}`, fix, file: file.path, line });
  };

  const { unclosed } = file.document;
  if (unclosed) report(unclosed.line, 'UNCLOSED_BLOCK', `has a ${unclosed.kind} that is never closed`, 'Close it.');

  checkSections(file, report);
  checkItems(file, report);
  checkNotBegun(loaded, report);
  return [...problems, ...templateProblems(file.document, planLines(file, RUNTIME_SECTIONS))];
}
