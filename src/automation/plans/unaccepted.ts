// On one machine, a hold keeps the gate closed for an approval that the loop did not accept. A hold does not leave the
// runner, so here such an approval is taken out of the files before they are saved.
import { decode, encode } from '../../base/encoding.js';
import { ignoreFileFault } from '../../base/errors.js';
import { type FileEdit, withEdits } from '../../base/files.js';
import { formatOf } from '../../layouts/planning.js';
import { type Comparison, changesPlan, type StoryChange } from '../../loops/planning/judging/compare.js';
import { approvalOf, isOpen } from '../../loops/planning/judging/plan-facts.js';
import type { PlannedStory } from '../../loops/planning/report/report.js';
import type { LoadedStory } from '../../plan/gate/decide.js';
import { planHeaderEdits } from '../../plan/gate/header-edits.js';
import { approvesWithEvidence } from '../../plan/logs/entries.js';
import type { Plans } from '../../plan/plans.js';
import { sectionsTitled } from '../../plan/story-file/sections.js';
import { loadStoryFile, parseStoryFile, type StoryFile } from '../../plan/story-file/story-file.js';
import { badArtifact } from '../jobs/patched-tree.js';

/** The files must bear a claim out: a new entry with evidence, on a plan that passes the checks. */
function isBorneOut({ after }: Comparison, { latest, verdicts }: StoryChange): boolean {
  // The loop lets this one pass too, because no planning pass may set a status.
  const failed = after.problems.filter(({ code }) => code !== 'STATUS_DRIFT');
  const failsChecks = failed.some(({ step }) => step === undefined || step === latest.story.step);

  return latest.isApproved && verdicts.added.some(approvesWithEvidence) && !failsChecks;
}

/** The stories that the gate would let through on the strength of this run alone. `claimed` is from its report. */
export function unacceptedStories(seen: Comparison, claimed: readonly PlannedStory[]): StoryChange[] {
  const isChanged = ({ before, after }: StoryChange): boolean => before?.state !== after?.state;

  // An edit to the epic's decisions alone changes no story, and bears on all of them.
  const isUnreviewedEdit = changesPlan(seen) && !seen.stories.some((change) => change.after && isChanged(change));

  return seen.stories.filter((change) => {
    if (!change.after?.opensGate || !isOpen(change.after)) return false;

    const claim = claimed.find(({ step }) => step === change.latest.story.step)?.plan;
    if (!isChanged(change)) return isUnreviewedEdit || claim === 'PLAN IN REVIEW';
    return claim !== 'PLAN APPROVED' || !isBorneOut(seen, change);
  });
}

/** It has no time, so it stands after the entry above it, and before any review that is added later. */
const WAITING_ENTRY = [
  '- Saved by Epicycle without an approval',
  '  - Verdict: pending',
  '  - Key findings: No review was accepted for this text. Review it again.',
];

/** Each line keeps its own ending. */
function withLines({ path, bytes }: StoryFile, edit: (lines: string[], ending: string) => string[]): FileEdit {
  const { text, encoding } = decode(bytes, path);
  const ending = text.includes('\r\n') ? '\r\n' : '\n';
  const lines = text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];

  return { path, bytes: encode({ text: edit(lines, ending).join(''), encoding }) };
}

function withoutNewApprovals({ latest, verdicts }: StoryChange): FileEdit[] {
  const approvals = [...verdicts.added, ...verdicts.rewritten].filter(({ verdict }) => verdict === 'approve');
  if (approvals.length === 0) return [];

  const isKept = (line: number): boolean => !approvals.some(({ start, end }) => line >= start && line < end);
  return [withLines(latest.file, (lines) => lines.filter((_, index) => isKept(index + 1)))];
}

function withWaitingEntry(file: StoryFile): FileEdit {
  const log = sectionsTitled(file, 'Plan Review Log').at(-1);

  return withLines(file, (lines, ending) => {
    const place = log ? log.end - 1 : lines.length;
    const above = lines.slice(0, place).join('').trimEnd();
    const added = [...(above ? [above, ''] : []), ...(log ? [] : ['## Plan Review Log', '']), ...WAITING_ENTRY];

    const below = lines.slice(place);
    return [[...added, '', ...(below.length > 0 ? [''] : [])].join(ending), ...below];
  });
}

/** The edits after which the gate lets none of `stories` through. It throws if that cannot be done. */
export async function withdrawalEdits(plans: Plans, stories: readonly StoryChange[]): Promise<FileEdit[]> {
  const edits = new Map<string, FileEdit>();
  const add = (more: readonly FileEdit[]): void => {
    for (const edit of more) edits.set(edit.path, edit);
  };

  /** Stories share files, so each step reads what the steps before it have left. */
  const load = async ({ latest }: StoryChange): Promise<LoadedStory> => {
    const edited = plans.over(withEdits(plans.files, [...edits.values()]));
    const epic = await edited.load(latest.epic.name, { exact: true });
    const story = epic.stories[latest.epic.stories.indexOf(latest.story)] ?? latest.story;

    const file = await loadStoryFile(edited.files, epic, story).catch(ignoreFileFault);
    return { epic, story, file: file ?? parseStoryFile('', latest.file.path) };
  };

  for (const change of stories) {
    add(withoutNewApprovals(change));

    const marked = await load(change);
    const { planStatusEdits } = await formatOf(marked.epic.layout);
    add([...(planStatusEdits?.(marked, 'PLAN DRAFT') ?? []), ...planHeaderEdits(marked.file, 'PLAN DRAFT')]);

    // Where the log decides, an older approval may stand. Another tool's plan needs none at all.
    const unmarked = await load(change);
    if (!approvalOf(unmarked).opensGate) continue;
    add([withWaitingEntry(unmarked.file)]);

    if (approvalOf(await load(change)).opensGate) {
      throw badArtifact(
        `step ${marked.story.step} shows an approval that no review gave, and that cannot be taken out`,
      );
    }
  }
  return [...edits.values()];
}
