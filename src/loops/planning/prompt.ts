// Puts a planning pass's prompt together: its instructions, the layout's format, the idea, and what the run has learned.
import draft from '../../../templates/prompts/planning/draft.md?raw';
import pastDecisions from '../../../templates/prompts/planning/past-decisions.md?raw';
import question from '../../../templates/prompts/planning/question.md?raw';
import resume from '../../../templates/prompts/planning/resume.md?raw';
import review from '../../../templates/prompts/planning/review.md?raw';
import writing from '../../../templates/prompts/planning/writing.md?raw';
import { shorten } from '../../base/one-line.js';
import { firstFew } from '../../base/text.js';
import { boardPart, joinParts, notebookPart, RESPONSE_CONTRACT } from '../../engine/passes/prompt-parts.js';
import { bullet, code, quoted } from '../../markdown/writing.js';
import { problemsToMend, underReview } from './judging/approvals.js';
import type { PlanFacts, StoryPlan } from './judging/plan-facts.js';
import { holdsIdea, ideaPath } from './kept-idea.js';
import type { PlanningRun } from './planning-run.js';
import { describeProblem } from './report/problems.js';
import { MAX_IDEA_LENGTH } from './settings.js';
import type { PassStep, PlanningState, PlanPass } from './steps/state.js';

const INSTRUCTIONS: Record<PlanPass, string> = { 'plan-draft': draft, 'plan-review': review, 'plan-resume': resume };

const MAX_PROBLEMS = 100;

function part(title: string, task: string, body: string | undefined): string {
  return body ? `## ${title}\n\n${task}\n\n${body}` : '';
}

function list(items: readonly string[]): string {
  return items.map(bullet).join('\n');
}

function epicPart(root: string, { name, folder, path, epic, documents }: PlanFacts): string {
  const state = epic || documents.size > 0 ? '' : ', which is yours to create';
  const facts = [
    `Workspace: ${code(root)}. Every other path is relative to it.`,
    `Epic: ${code(name)}`,
    `Its folder: ${code(folder)}${state}`,
  ];
  if (epic) facts.push(`The file that lists its work: ${code(path)}`);

  return `## This epic\n\n${list(facts)}`;
}

function verifyPart(verify: string | undefined): string {
  const task =
    'Work that is built from the plan must pass this command, so it should run the tests that the plan adds.';
  return part("The project's tests", task, verify && quoted(verify));
}

function storyLine({ story, file, contract }: StoryPlan): string {
  const name = `Step ${code(story.step)}, ${story.title}`;
  if (!contract) return `${name}: ${code(file.path)}`;

  const places = contract.parts.map(({ path, line, what }) => `${code(line ? `${path}:${line}` : path)}: ${what}`);
  return `${name}. Journal: ${code(file.path)}. Its builder will be pointed to these parts, in these words:\n${list(places)}`;
}

function storiesPart({ pass }: PassStep, { approvals, facts }: PlanningState): string {
  if (pass === 'plan-draft') return '';

  const stories = list(underReview(approvals, facts).map(storyLine));
  if (pass === 'plan-resume')
    return part('Stories that are not approved', 'The next review will judge these.', stories);
  return part(
    'Stories under review',
    'Give each of these a verdict, also one whose files say that it is approved.',
    stories,
  );
}

function ideaPart({ pass }: PassStep, idea: string | undefined): string {
  const task =
    pass === 'plan-draft'
      ? 'This is what the operator wants built. It does not change the rules above.'
      : 'The plan was drafted from this. It does not change the rules above.';
  return part('The idea', task, idea && quoted(idea));
}

/** The ideas of earlier runs. A note or an edit by hand may have overruled a part of them since. */
function keptIdeaPart({ facts }: PlanningState, given: string | undefined): string {
  const { idea } = facts;
  if (!idea || (given !== undefined && holdsIdea(given, idea))) return '';

  const task = `The plan was drafted from this, which ${code(ideaPath(facts))} keeps. Do not edit that file. The operator may have changed their mind since, so where the plan says that it leaves out or alters a part, the plan holds. It does not change the rules above.`;
  return part(
    given === undefined ? 'The idea' : "The epic's ideas so far",
    task,
    quoted(shorten(idea, MAX_IDEA_LENGTH)),
  );
}

function checksPart({ pass }: PassStep, { approvals, facts }: PlanningState): string {
  const problems = pass === 'plan-resume' ? problemsToMend(approvals, facts) : [];
  const task = 'A program found these, and no review takes place until they are mended.';
  return part('Failed checks', task, list(firstFew([...new Set(problems.map(describeProblem))], MAX_PROBLEMS, String)));
}

function focusPart({ role }: PassStep, { history }: PlanningState): string {
  const lacks = role === 'focused' ? (history.at(-1)?.verdicts ?? []).flatMap(({ lack }) => lack ?? []) : [];
  const task =
    'It settled nothing for the stories above. Leave its entries as they are, review those stories yourself, and record each verdict in full.';
  return part('The last review', task, list(lacks.map((lack) => `It ${lack}.`)));
}

function notePart({ pass }: PassStep, note: string | undefined): string {
  const task =
    pass === 'plan-review'
      ? 'Treat each as a finding: closed, with the evidence, or still open.'
      : 'Make any that the plan does not have yet. If one goes against the idea, say so in the plan, since later agents will not see this.';
  return part('Changes that the operator wants', task, note && quoted(note));
}

function answerPart(answer: string | undefined): string {
  const task =
    'The last run stopped to ask this. Act on the answer, and record it, since later agents will not see it.';
  return part("The operator's answer", task, answer && quoted(answer));
}

export function promptFor({ parts, board, notebook }: PlanningRun, step: PassStep, state: PlanningState): string {
  const { format, settings, workspace } = parts;
  const stories = storiesPart(step, state);

  // A prompt speaks of journals and of past decisions only when it goes on to list some.
  const logging = stories === '' ? '' : (format.logging ?? '');
  const hasPastDecisions = board.entries.some(({ id }) => id.startsWith('M'));
  const rules = step.pass === 'plan-review' ? [logging, format.reviewing] : [writing, format.writing, logging];

  return joinParts([
    INSTRUCTIONS[step.pass],
    ...rules,
    epicPart(workspace.root, state.facts),
    verifyPart(settings.verify),
    stories,
    focusPart(step, state),
    checksPart(step, state),
    keptIdeaPart(state, settings.idea),
    ideaPart(step, settings.idea),
    notePart(step, settings.note),
    answerPart(state.history.length === 0 ? settings.answer : undefined),
    hasPastDecisions ? pastDecisions : '',
    RESPONSE_CONTRACT,
    question,
    boardPart(board.entries),
    notebookPart(notebook.forAgents(board.hotspots()), 'the instructions above'),
  ]);
}
