import { loadConfig } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { usageError } from '../../base/errors.js';
import type { OperatorReply } from '../../engine/ports.js';
import type { EpicOperator } from '../../epic/events.js';
import { previewEpic } from '../../epic/local/preview.js';
import { runEpic } from '../../epic/local/run-epic.js';
import { type EpicReport, isChosen, isFinished } from '../../epic/report/report.js';
import {
  type EpicInputs,
  type EpicRequest,
  lacksVerify,
  NO_VERIFY_COMMAND,
  resolveEpicSettings,
} from '../../epic/settings.js';
import { parseSettingWords } from '../../loops/story/command-words.js';
import type { Handler, Invocation } from '../command.js';
import { epicProgress } from '../epic-progress.js';
import { epicReportText, previewText } from '../epic-text.js';
import { columnsOf } from '../terminal.js';
import { terminalOperator } from '../terminal-operator.js';
import { abortOnSignals, type Flags, inputsOf } from '../terminal-run.js';

const SETTING_WORD = /^(MAX_CYCLES|WORKTREE)=/;

function inputsFrom({ args, flags }: Invocation<Flags>): EpicInputs {
  const words = args.slice(1);
  const cycles = flags.maxCycles === undefined ? [] : [`MAX_CYCLES=${flags.maxCycles}`];
  const { worktrees = [], ...settings } = parseSettingWords([
    ...words.filter((word) => SETTING_WORD.test(word)),
    ...cycles,
  ]);
  if (worktrees.length > 0) throw usageError('`run` makes its own worktrees', 'Leave WORKTREE out.');

  // Commander gives --no-verify as a `verify` that is false.
  const noVerify = flags.verify === false ? { verify: undefined, 'no-verify': true } : {};
  return { ...inputsOf(flags), ...settings, ...noVerify, stories: words.filter((word) => !SETTING_WORD.test(word)) };
}

async function dryRun({ print, warn, colors }: Invocation<Flags>, request: EpicRequest): Promise<number> {
  const preview = await previewEpic(request, warn);
  if (lacksVerify(request.settings)) warn(`${NO_VERIFY_COMMAND.message}. ${NO_VERIFY_COMMAND.fix}`);

  print(preview, () => previewText(preview, { colors, columns: columnsOf(process.stdout) }));
  return preview.others.filter(isChosen).every(isFinished) ? 0 : 1;
}

async function runInTerminal({ root, flags, warn }: Invocation<Flags>, request: EpicRequest): Promise<EpicReport> {
  const { stdin: input, stderr: output } = process;
  const { signal, interrupt } = abortOnSignals();
  const progress = epicProgress(output);

  const operator: EpicOperator = {
    ask(question, cancelled): Promise<OperatorReply> {
      const person = terminalOperator(
        { input, output, progress, interrupt },
        `${question.story.step} (${question.story.title})`,
      );
      return person.ask(question, cancelled).finally(progress.resume);
    },
  };

  try {
    return await runEpic({
      ...request,
      signal,
      operator: input.isTTY && output.isTTY ? operator : undefined,
      onEvent: progress.show,
      onWarning: (message) => progress.aside(() => warn(message)),
      rerunArguments: flags.root === undefined ? [] : ['--root', root],
    });
  } finally {
    progress.end();
  }
}

export const runHandler: Handler<Flags> = async (invocation) => {
  const { root, args, print, colors } = invocation;
  const config = await loadConfig(diskFiles(root));
  const settings = resolveEpicSettings(inputsFrom(invocation), config);
  const request = { root, epic: args[0] ?? '', config, settings, env: process.env };
  if (settings.story.dryRun) return dryRun(invocation, request);

  const report = await runInTerminal(invocation, request);
  print(report, () => epicReportText(report, { colors, columns: columnsOf(process.stdout) }));
  return report.result === 'COMPLETE' ? 0 : 1;
};
