// Cuts a feature's tasks.md into phases.
import { keyOf } from '../../base/text.js';
import type { LineRange, MarkdownDocument } from '../../markdown/document.js';
import type { Section } from '../../markdown/outline.js';
import { type Box, isTicked, readBoxes } from '../boxes/boxes.js';
import { stepGiver } from '../boxes/steps.js';

export interface Phase extends LineRange {
  step: string;
  title: string;
  tasks: Box[];
  /** Its tasks, and any other box under its heading. */
  boxes: Box[];
}

/** As in `T012`, `**T012a**`, `[T012]` and `[P] T012`. */
const TASK_ID = /^\s*(?:\[\w{1,8}\] ){0,3}[*_`[]{0,3}(T-?\d[\dA-Za-z]*(?:[.-][\dA-Za-z]+)?)/;

const PHASE_WORDS = ['phase', 'fase', 'faza', 'etapa', 'étape', 'фаза', 'этап', '阶段', '階段', 'フェーズ', '단계'];
const PHASE_NUMBER = String.raw`\d{1,6}(?:\.\d{1,3}){0,3}[a-z]?(?![a-z\d])|(?<= )[a-z](?=\s*(?:[:.–—-]|$))`;
const PHASE_LABEL = new RegExp(
  String.raw`^[^\p{L}\p{N}]{0,8}(?:${PHASE_WORDS.join('|')}) {0,3}(${PHASE_NUMBER})[\s*:：.)–—-]*`,
  'iu',
);

const MAX_STEP_LENGTH = 40;

/** Undefined for a box that is no task. The legend's `- [P] T004 and T005 can run together` is none. */
export function taskIdOf({ mark, text }: Box): string | undefined {
  return mark === 'p' ? undefined : TASK_ID.exec(text)?.[1];
}

/** The outermost heading above a task that is called a phase, or else its `##` heading. */
function phaseHeading(innermost: Section | undefined): Section | undefined {
  const outermostFirst: Section[] = [];
  for (let section = innermost; section; section = section.parent) outermostFirst.unshift(section);

  const belowTitle = outermostFirst.filter(({ level }) => level > 1);
  return [...belowTitle, ...outermostFirst].find(({ title }) => PHASE_LABEL.test(title)) ?? belowTitle[0];
}

/** A phase without a number goes by its title, which stays the same when another phase is put before it. */
function nameOf(document: MarkdownDocument, heading: Section | undefined): { step: string; title: string } {
  if (!heading) return { step: 'tasks', title: 'Tasks' };

  const [label = '', labelled] = PHASE_LABEL.exec(heading.title) ?? [];
  const number = labelled ?? /^#+ +(\d{1,6}(?:\.\d{1,3})?)[.):]? /.exec(document.visible[heading.line - 1] ?? '')?.[1];
  const words = [...keyOf(heading.title)].slice(0, MAX_STEP_LENGTH).join('').trim().replaceAll(' ', '-');

  return {
    step: number?.toLowerCase() ?? (words || 'tasks'),
    title: heading.title.slice(label.length) || heading.title,
  };
}

function boxesByHeading(document: MarkdownDocument): Map<Section | undefined, Box[]> {
  const { sections } = document;
  const groups = new Map<Section | undefined, Box[]>();
  let passed = 0;

  for (const box of readBoxes(document)) {
    while ((sections[passed]?.line ?? document.end) < box.line) passed++;

    const heading = phaseHeading(sections[passed - 1]);
    const group = groups.get(heading) ?? [];
    group.push(box);
    groups.set(heading, group);
  }

  return groups;
}

/** The first open box of each phase that has no open task. Such a phase reads as DONE, or is no story at all. */
export function uncountedWork(document: MarkdownDocument): Box[] {
  return [...boxesByHeading(document)].flatMap(([heading, boxes]) => {
    const isPhase = heading !== undefined && PHASE_LABEL.test(heading.title);
    if (!isPhase || !boxes.filter(taskIdOf).every(isTicked)) return [];

    return boxes.find(({ mark }) => mark === ' ') ?? [];
  });
}

export function readPhases(document: MarkdownDocument): Phase[] {
  const giveStep = stepGiver();
  return [...boxesByHeading(document)].flatMap(([heading, boxes]) => {
    const tasks = boxes.filter(taskIdOf);
    if (tasks.length === 0) return [];

    const { step, title } = nameOf(document, heading);
    const start = heading?.line ?? tasks[0]?.line ?? 1;
    const end = heading?.end ?? (tasks.at(-1)?.line ?? start) + 1;
    return { step: giveStep(step), title, start, end, tasks, boxes };
  });
}
