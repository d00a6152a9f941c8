import { loadConfig } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { exitCodeOf } from '../../engine/report/report.js';
import { suggestionNotes } from '../../engine/report/report-text.js';
import { openPlans } from '../../layouts/layouts.js';
import { parseSettingWords, splitStory } from '../../loops/story/command-words.js';
import { type ConvergePreview, converge, previewConverge } from '../../loops/story/converge.js';
import { renderReport } from '../../loops/story/report/report.js';
import { type ConvergeInputs, resolveSettings } from '../../loops/story/settings.js';
import type { Handler } from '../command.js';
import { namedStory } from '../named-story.js';
import { printable } from '../terminal.js';
import { type Flags, inputsOf, runInTerminal } from '../terminal-run.js';

function renderPreview({ gate, pass, prompt }: ConvergePreview): string {
  const decision = `Gate: ${gate.decision}${gate.reason ? ` (${gate.reason})` : ''}, for step ${gate.step} of ${gate.epic}`;
  const drift = gate.drift.map((item) => `Drift: ${item}`);
  const rest =
    prompt === null ? [`Next action: ${gate.nextAction}`] : [`First pass: ${pass}, with this prompt:`, '', prompt];
  return [decision, ...drift, ...rest].join('\n');
}

export const convergeHandler: Handler<Flags> = async (invocation) => {
  const { root, args, flags, print, warn } = invocation;
  const [epic = '', ...rest] = args;
  const { story, settingWords } = splitStory(rest);
  const { maxCycles } = flags;
  const words = maxCycles === undefined ? settingWords : [...settingWords, `MAX_CYCLES=${maxCycles}`];
  const inputs: ConvergeInputs = { ...inputsOf(flags), ...parseSettingWords(words) };
  const config = await loadConfig(diskFiles(root));
  const settings = resolveSettings(inputs, config.converge);
  const named = await namedStory(openPlans(diskFiles(root), config), { epic, story });
  const request = { root, ...named, config, settings, env: process.env };
  if (settings.dryRun) {
    const preview = await previewConverge({ ...request, onWarning: warn });
    print(preview, () => printable(renderPreview(preview)));
    return preview.gate.decision === 'rejected' ? 1 : 0;
  }

  const report = await runInTerminal(invocation, (controls) => converge({ ...request, ...controls }));
  const notes = [...report.notes, ...suggestionNotes(report.work.suggestions)];
  print(report, () => printable(renderReport({ ...report, notes })));
  return exitCodeOf(report);
};
