import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  reportText,
  section
} from "./shared.engine.report.report-text.mjs";

// src/loops/planning/report/report.ts
function isPlanReport(report) {
  return "stories" in report;
}
function storyLine({ step, title, plan, depends }) {
  const order = depends.length > 0 ? `after ${depends.join(", ")}` : "waits for nothing";
  return `${step}: ${title} (${plan}; ${order})`;
}
function renderPlanReport(report) {
  const subject = report.step === "" ? `**Epic**: ${report.epic}` : `**Story**: Step ${report.step}`;
  const header = [
    `**Convergence Result**: ${report.result}`,
    `${subject} / ${report.spec}`,
    `**Cycles Used**: ${report.cyclesUsed}/${report.maxCycles}`,
    `**Final Status**: ${report.finalStatus ?? "unavailable"}`
  ];
  return reportText([header.join("\n"), section("Stories", report.stories.map(storyLine))], report);
}

export {
  isPlanReport,
  renderPlanReport
};
