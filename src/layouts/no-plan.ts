// What to tell someone whose repository shows no plan.

import { unlessBroken } from '../base/errors.js';
import type { Files } from '../base/files.js';
import { usesBmadV4 } from './bmad/bmad.js';
import { type PlanSettings, readsTrackers, toolLayoutsInUse } from './choose.js';
import { TOOL_LAYOUTS } from './table.js';
import { TRACKER_FILE } from './tracker/help.js';

const HOW_TO_BEGIN = '`epicycle init --example` adds a tracker to learn from.';

/** Where plans were looked for, and why others were not, in a few lines. */
export async function explainNoPlan(files: Files, settings: PlanSettings): Promise<string> {
  const inUse = await toolLayoutsInUse(files, settings);

  for (const { tool, planCommand, load } of inUse) {
    const found = await unlessBroken(async () => (await load())(files), []);
    if (found.some(({ isArchived }) => isArchived)) {
      return `there is no open epic, since all of ${tool}'s are archived. Plan the next with ${planCommand}.`;
    }
  }

  const places = inUse.map(({ tool, where }) => `${where} (${tool})`);
  if (readsTrackers(settings)) places.unshift(`${settings['trackers-dir']}/<epic>/${TRACKER_FILE}`);

  const lines = ['there is no open epic in any of these:', ...places.map((place) => `  ${place}`)];
  if (inUse.length < TOOL_LAYOUTS.length) {
    lines.push('Any other layout is read only if `layouts` in .github/epicycle.yml lists it.');
  }
  if (await usesBmadV4(files)) {
    lines.push('This repository seems to plan with BMAD v4, which has no sprint file. Only BMAD v6 is read.');
  }

  return (readsTrackers(settings) ? [...lines, HOW_TO_BEGIN] : lines).join('\n');
}
