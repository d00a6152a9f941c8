import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  usesBmadV4
} from "./shared.layouts.bmad.bmad.mjs";
import {
  TOOL_LAYOUTS,
  readsTrackers,
  toolLayoutsInUse
} from "./shared.base.at-most.mjs";
import {
  TRACKER_FILE,
  unlessBroken
} from "./shared.base.errors.mjs";

// src/layouts/no-plan.ts
var HOW_TO_BEGIN = "`epicycle init --example` adds a tracker to learn from.";
async function explainNoPlan(files, settings) {
  const inUse = await toolLayoutsInUse(files, settings);
  for (const { tool, planCommand, load } of inUse) {
    const found = await unlessBroken(async () => (await load())(files), []);
    if (found.some(({ isArchived }) => isArchived)) {
      return `there is no open epic, since all of ${tool}'s are archived. Plan the next with ${planCommand}.`;
    }
  }
  const places = inUse.map(({ tool, where }) => `${where} (${tool})`);
  if (readsTrackers(settings)) places.unshift(`${settings["trackers-dir"]}/<epic>/${TRACKER_FILE}`);
  const lines = ["there is no open epic in any of these:", ...places.map((place) => `  ${place}`)];
  if (inUse.length < TOOL_LAYOUTS.length) {
    lines.push("Any other layout is read only if `layouts` in .github/epicycle.yml lists it.");
  }
  if (await usesBmadV4(files)) {
    lines.push("This repository seems to plan with BMAD v4, which has no sprint file. Only BMAD v6 is read.");
  }
  return (readsTrackers(settings) ? [...lines, HOW_TO_BEGIN] : lines).join("\n");
}

export {
  explainNoPlan
};
