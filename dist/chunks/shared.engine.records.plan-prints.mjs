import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  formatOf
} from "./shared.layouts.planning.mjs";
import {
  markValue
} from "./shared.engine.records.evidence.mjs";
import {
  contractWords
} from "./shared.plan.contract-words.mjs";
import {
  planLines,
  planTextOf
} from "./shared.layouts.journalled.format.mjs";
import {
  ignoreFileFault
} from "./shared.base.errors.mjs";

// src/engine/records/plan-prints.ts
function fileText({ journal }, file) {
  const title = journal && file.document.sections.find(({ level }) => level === 1)?.line;
  return planTextOf(
    file,
    planLines(file).filter((line) => line !== title)
  );
}
function partsJudged(contract) {
  const [own, ...others] = contract?.parts ?? [];
  return own ? [own, ...others.filter(({ path }) => path !== own.path)] : [];
}
function planPrintsOf(format, story, file, contract) {
  const own = [story.step, story.slug, format.entryText?.(story), fileText(story, file)];
  const printWith = (parts = []) => markValue(JSON.stringify([own, contractWords({ parts })]));
  return { text: printWith(partsJudged(contract)), ownText: printWith(contract?.parts.slice(0, 1)) };
}
async function readPlanPrints({ epic, story, file }) {
  const contract = await story.contract?.().catch(ignoreFileFault);
  return planPrintsOf(await formatOf(epic.layout), story, file, contract);
}

export {
  planPrintsOf,
  readPlanPrints
};
