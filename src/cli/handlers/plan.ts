import { loadConfig } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { decode } from '../../base/encoding.js';
import { usageError } from '../../base/errors.js';
import { count } from '../../base/text.js';
import { exitCodeOf } from '../../engine/report/report.js';
import { readCycles } from '../../engine/settings.js';
import { checkEpic, type PlanCheck } from '../../loops/planning/check.js';
import { type PlanPreview, plan, previewPlan } from '../../loops/planning/plan.js';
import { describeProblem } from '../../loops/planning/report/problems.js';
import { renderPlanReport } from '../../loops/planning/report/report.js';
import { type PlanInputs, resolvePlanSettings } from '../../loops/planning/settings.js';
import type { Handler } from '../command.js';
import { readInput } from '../read-input.js';
import { missingRunFlags } from '../run-flags.js';
import { printable } from '../terminal.js';
import { type Flags, inputsOf, runInTerminal } from '../terminal-run.js';
import { openTrackers } from './open-trackers.js';

const CYCLES = /^MAX_CYCLES=/;

/** The words after the epic: a story, `MAX_CYCLES=n`, or both. */
function readWords(
  words: readonly string[],
  flag: Flags[string],
): { story: string | undefined; cycles: string | undefined } {
  const [story, unknown] = words.filter((word) => !CYCLES.test(word));
  if (unknown !== undefined) {
    const fix = 'After the epic, give only a story and MAX_CYCLES=n. An idea goes in quotes after --idea.';
    throw usageError(`${JSON.stringify(unknown)} is not a known argument`, fix);
  }

  const inWords = words.filter((word) => CYCLES.test(word)).map((word) => word.replace(CYCLES, ''));
  const [cycles, second] = flag === undefined ? inWords : [...inWords, String(flag)];
  if (second !== undefined) throw usageError('MAX_CYCLES is given twice', 'Leave one out.');
  return { story, cycles: cycles === undefined ? undefined : String(readCycles(cycles)) };
}

async function readIdea(root: string, { idea, from }: PlanInputs): Promise<string | undefined> {
  if (from === undefined) return idea;
  if (idea !== undefined) throw usageError('--idea and --from both give the idea', 'Leave one of them out.');
  if (from === '') throw usageError('--from names no file', 'Give a file, or - for stdin.');

  const { name, bytes } = await readInput(root, from);
  return decode(bytes, name).text;
}

function renderCheck({ epic, checked, problems }: PlanCheck): string {
  const stories = `${count(checked, 'story', 'stories')} of ${epic}`;
  if (problems.length === 0) return `No problem in ${stories}.`;

  const lines = problems.map((problem) => describeProblem({ ...problem, fix: problem.fix ?? undefined }));
  return `${lines.join('\n')}\n\n${count(problems.length, 'problem')} in ${stories}.`;
}

function renderPreview({ pass, prompt }: PlanPreview): string {
  return prompt === null
    ? 'No pass would run: there is nothing to draft or review.'
    : `First pass: ${pass}, with this prompt:\n\n${prompt}`;
}

export const planHandler: Handler<Flags> = async (invocation) => {
  const { root, args, flags, print } = invocation;
  const [epic = '', ...words] = args;
  const { story, cycles } = readWords(words, flags.maxCycles);
  const { check, ...given } = inputsOf(flags);
  const inputs: PlanInputs = given;

  if (check) {
    if (inputs.idea !== undefined || inputs.from !== undefined) {
      throw usageError(
        '--check drafts nothing, so it takes no idea',
        'Leave out --check to draft, or the idea to check.',
      );
    }

    const result = await checkEpic((await openTrackers({ ...invocation, flags: {} })).plans, epic, story);
    print(result, () => printable(renderCheck(result)));
    return result.problems.length > 0 ? 1 : 0;
  }

  const config = await loadConfig(diskFiles(root));
  const settings = resolvePlanSettings(
    { ...inputs, 'max-cycles': cycles, idea: await readIdea(root, inputs) },
    config.converge,
  );
  const request = { root, epic, story, config, settings, env: process.env };
  if (settings.dryRun) {
    const preview = await previewPlan(request);
    print(preview, () => printable(renderPreview(preview)));
    return 0;
  }

  const buildArguments = await missingRunFlags(diskFiles(root), config);
  const report = await runInTerminal(invocation, (controls) => plan({ ...request, ...controls, buildArguments }));
  print(report, () => printable(renderPlanReport(report)));
  return exitCodeOf(report);
};
