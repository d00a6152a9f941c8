import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  reportText
} from "./shared.engine.report.report-text.mjs";

// src/loops/story/report/report.ts
function renderReport(report) {
  const header = [
    `**Convergence Result**: ${report.result}`,
    `**Story**: Step ${report.step} / ${report.spec}`,
    `**Cycles Used**: ${report.cyclesUsed}/${report.maxCycles}`,
    `**Final Status**: ${report.finalStatus ?? "unavailable"}`
  ];
  return reportText([header.join("\n")], report);
}

export {
  renderReport
};
