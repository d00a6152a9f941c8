import { fstatSync } from 'node:fs';
import { loadConfig } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { parseSettingWords } from '../../loops/story/command-words.js';
import { type ConvergePreview, converge, previewConverge } from '../../loops/story/converge.js';
import { exitCodeOf, renderReport } from '../../loops/story/report/report.js';
import { type ConvergeInputs, resolveSettings } from '../../loops/story/settings.js';
import type { Handler } from '../command.js';
import { liveProgress } from '../live-progress.js';
import { printable } from '../terminal.js';
import { terminalOperator } from '../terminal-operator.js';

type Flags = Record<string, string | boolean | undefined>;

/** A closed terminal sends SIGHUP, and the agent, in a process group of its own, would not get it. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function inputsOf({ root: _root, json: _json, verbose: _verbose, ...flags }: Flags): ConvergeInputs {
  const kebab = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(flags).map(([name, value]) => [kebab(name), value]));
}

function renderPreview({ gate, pass, prompt }: ConvergePreview): string {
  const decision = `Gate: ${gate.decision}${gate.reason ? ` (${gate.reason})` : ''}, for step ${gate.step} of ${gate.epic}`;
  const drift = gate.drift.map((item) => `Drift: ${item}`);
  const rest =
    prompt === null ? [`Next action: ${gate.nextAction}`] : [`First pass: ${pass}, with this prompt:`, '', prompt];
  return [decision, ...drift, ...rest].join('\n');
}

export const convergeHandler: Handler<Flags> = async ({ root, args, flags, print, warn }) => {
  const [epic = '', story = '', ...settingWords] = args;
  const { maxCycles } = flags;
  const words = maxCycles === undefined ? settingWords : [...settingWords, `MAX_CYCLES=${maxCycles}`];
  const inputs = { ...inputsOf(flags), ...parseSettingWords(words) };
  const config = await loadConfig(diskFiles(root));
  const settings = resolveSettings(inputs, config.converge);
  const request = { root, epic, story, config, settings, env: process.env };
  if (settings.dryRun) {
    const preview = await previewConverge({ ...request, onWarning: warn });
    print(preview, () => printable(renderPreview(preview)));
    return preview.gate.decision === 'rejected' ? 1 : 0;
  }

  const controller = new AbortController();
  const interrupt = (signal: string): void => controller.abort(signal);
  // These stay for the life of the process: a second Ctrl-C must not cut off the clean-up or the report.
  for (const signal of SIGNALS) process.on(signal, interrupt);
  const progress = liveProgress(process.stderr);
  try {
    const report = await converge({
      ...request,
      signal: controller.signal,
      operator: terminalOperator({ input: process.stdin, output: process.stderr, progress, interrupt }),
      onProgress: progress.show,
      onWarning: warn,
      // As with `nohup`, or `2> run.log`.
      ownLogs: [process.stdout.fd, process.stderr.fd].map((fd) => fstatSync(fd)).filter((stats) => stats.isFile()),
      rerunArguments: flags.root === undefined ? [] : ['--root', root],
    });
    progress.stop();
    if (process.stderr.isTTY && report.trace.length > 0) process.stderr.write('\n');
    print(report, () => printable(renderReport(report)));
    return exitCodeOf(report);
  } finally {
    progress.stop();
  }
};
