// Puts a pass's prompt together: its instructions, the story, and what the run has learned so far.

import claim from '../../../templates/prompts/claim.md?raw';
import focusedReview from '../../../templates/prompts/focused-review.md?raw';
import implementing from '../../../templates/prompts/implementing.md?raw';
import projectsImplementing from '../../../templates/prompts/projects-implementing.md?raw';
import projectsReview from '../../../templates/prompts/projects-review.md?raw';
import resume from '../../../templates/prompts/resume.md?raw';
import review from '../../../templates/prompts/review.md?raw';
import storyQuestion from '../../../templates/prompts/story-question.md?raw';
import worktreeEvents from '../../../templates/prompts/worktree-events.md?raw';
import worktreeImplementing from '../../../templates/prompts/worktree-implementing.md?raw';
import worktreeReview from '../../../templates/prompts/worktree-review.md?raw';
import { CONFIG_PATH, type ConvergeConfig } from '../../base/config.js';
import { configError } from '../../base/errors.js';
import { type Files, readText } from '../../base/files.js';
import { instructionPaths } from '../../engine/oversteps/settings.js';
import { boardPart, joinParts, notebookPart, RESPONSE_CONTRACT } from '../../engine/passes/prompt-parts.js';
import type { BoardEntry } from '../../engine/research-board/research-board.js';
import { parseMarkdown, sourceText } from '../../markdown/document.js';
import { bullet, code, quoted } from '../../markdown/writing.js';
import type { Story } from '../../plan/epic.js';
import type { Pass } from '../../plan/gate/decide.js';
import type { StoryFacts } from './judging/story-facts.js';
import { contractPart, withPlanWords } from './plan-words.js';

export type Instructions = Record<Pass, string>;

const BUILT_IN: Instructions = { claim: `${claim}\n${implementing}`, resume: `${resume}\n${implementing}`, review };

async function instructionsFor(pass: Pass, files: Files, config: ConvergeConfig): Promise<string> {
  const path = instructionPaths(config)[pass];
  const document = parseMarkdown((await readText(files, path)) ?? '', path);

  // A skill's front matter is for the program that lists skills, not for the model.
  const body = sourceText(document, { start: document.frontMatter?.end ?? 1, end: document.end });
  if (body !== '') return body;

  const isConfigured = config.instructions[pass] !== undefined;
  if (!isConfigured) return BUILT_IN[pass];

  throw configError({
    message: `\`converge.instructions.${pass}\` names ${path}, which is missing or empty`,
    fix: 'Correct the path, or remove the key to use the built-in instructions.',
    file: CONFIG_PATH,
  });
}

/**
 * The repository's own instructions for each pass, or the built-in ones where it has none. The planning kit's skills
 * know nothing of journals, so a story that has one gets only instructions that the config names.
 */
export async function loadInstructions(files: Files, config: ConvergeConfig, story?: Story): Promise<Instructions> {
  const load = async (pass: Pass): Promise<string> =>
    story?.journal && config.instructions[pass] === undefined ? BUILT_IN[pass] : instructionsFor(pass, files, config);

  return { claim: await load('claim'), resume: await load('resume'), review: await load('review') };
}

/** A story, and where its files are. Paths are relative to the root. */
export interface StoryName {
  epic: string;
  /** What to type for the story in a command: its step, or its spec where the step is ambiguous. */
  story: string;
  step: string;
  spec: string;
  slug: string;
  /** `<epic>/<story-slug>`. */
  branch: string;
  /** The file that holds its status: the tracker, or the journal. */
  trackerPath: string;
  storyPath: string;
}

export interface PromptParts {
  pass: Pass;
  /** Whether this review follows an approval that lacked its evidence. */
  focused: boolean;
  instructions: Instructions;
  root: string;
  name: StoryName;
  /** Only a story in another tool's plan needs these. */
  facts?: Pick<StoryFacts, 'epic' | 'story' | 'contract'> | undefined;
  verify: string | undefined;
  /** The changes that the operator wants. */
  note: string | undefined;
  /** The operator's answer to the question that stopped the last run. */
  answer: string | undefined;
  /** The value of each `WORKTREE=` in the command. */
  worktrees: readonly string[];
  /** Whether the command or the story's Active Claim names a worktree. */
  hasWorktree: boolean;
  /** Whether the root holds other repositories, under `projects/`. */
  hasProjects: boolean;
  board: readonly BoardEntry[];
  notes: readonly string[];
}

function isBuiltIn({ pass, instructions }: PromptParts): boolean {
  return instructions[pass] === BUILT_IN[pass];
}

/** Words in a repository's own instructions are never taken for placeholders. */
function instructionsPart(parts: PromptParts): string {
  const text = parts.instructions[parts.pass];
  return isBuiltIn(parts) ? withPlanWords(text, parts.facts?.story) : text;
}

/** A repository's own instructions have their own rules for worktrees, which ours could contradict. */
function worktreePart(parts: PromptParts): string {
  if (!parts.hasWorktree || !isBuiltIn(parts)) return '';
  return parts.pass === 'review' ? worktreeReview : worktreeImplementing;
}

function projectsPart(parts: PromptParts): string {
  if (!parts.hasProjects || !isBuiltIn(parts)) return '';
  return parts.pass === 'review' ? projectsReview : projectsImplementing;
}

const BEGUN_ELSEWHERE =
  'The earlier work was done outside this loop, so there is no handoff or review. Check the ticked tasks against the code, and do what is missing.';

function whereStoryIs({ name, facts, pass }: PromptParts): string[] {
  const journal = facts?.story.journal;
  if (!journal) {
    return [
      `Tracker: ${code(name.trackerPath)}, the row with Step ${code(name.step)}`,
      `Story file: ${code(name.storyPath)}`,
    ];
  }

  const wasBegunElsewhere = pass === 'resume' && !journal.exists;

  return [
    `Story: step ${code(name.step)} of the epic ${code(name.epic)}, titled ${code(facts.story.title)}`,
    `Journal: ${code(name.storyPath)}${journal.exists ? '' : ', which you must create'}`,
    ...(wasBegunElsewhere ? [BEGUN_ELSEWHERE] : []),
  ];
}

function assignment(parts: PromptParts): string {
  const { root, name, verify } = parts;
  // Our instructions use the branch only in a worktree. Elsewhere, its name would send agents looking for it.
  const needsBranch = parts.hasWorktree || !isBuiltIn(parts);

  const facts = [
    `Workspace: ${code(root)}`,
    ...whereStoryIs(parts),
    ...(needsBranch ? [`Story branch: ${code(name.branch)}`] : []),
    ...(verify ? [`No approval counts unless this passes: ${code(verify)}`] : []),
  ];
  const signature = 'Sign entries with the name of your product or model, or as `agent`. Never sign as a person.';
  const noSkill = 'The last line of this prompt only names the task. There is no skill or command to load';
  // The coordinator's notes end with a fixed sentence that speaks of a skill.
  const lastLine = `${noSkill}${parts.notes.length > 0 ? ': "the underlying skill" means the instructions above' : ''}.`;

  return `## This story\n\n${facts.map(bullet).join('\n')}\n\n${signature}\n\n${lastLine}`;
}

function notePart({ pass, note }: PromptParts): string {
  if (!note) return '';

  const task =
    pass === 'review'
      ? 'Treat each as a finding: closed, with the evidence, or still open.'
      : 'Make any that are not yet made, each with a test. In the Progress Log, say how each was made, or where it already is.';
  return `## Changes that the operator wants\n\n${task}\n\n${quoted(note)}`;
}

function answerPart({ answer }: PromptParts): string {
  if (!answer) return '';

  const task = 'The last run stopped to ask this. Act on the answer, and record it in the Progress Log.';
  return `## The operator's answer\n\n${task}\n\n${quoted(answer)}`;
}

/** The prompt's last line, such as `/epic-story-claim shop 01`. */
function taskLine({ pass, name, worktrees }: PromptParts): string {
  const asOneWord = (text: string): string => (/\s/.test(text) ? `"${text}"` : text);
  const settings = worktrees.map((value) => `WORKTREE="${value}"`);
  return [`/epic-story-${pass}`, asOneWord(name.epic), asOneWord(name.story), ...settings].join(' ');
}

export function buildPrompt(parts: PromptParts): string {
  return joinParts([
    instructionsPart(parts),
    worktreePart(parts),
    projectsPart(parts),
    parts.focused ? focusedReview : '',
    assignment(parts),
    parts.facts ? contractPart(parts.facts, parts.pass) : '',
    notePart(parts),
    answerPart(parts),
    RESPONSE_CONTRACT,
    storyQuestion,
    parts.hasWorktree ? worktreeEvents : '',
    boardPart(parts.board),
    notebookPart(parts.notes, 'the underlying skill'),
    taskLine(parts),
  ]);
}
