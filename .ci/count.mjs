// Prints the closing line of .ci/run from vitest's reports. A step that failed with no failing test counts as one failure.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder, failedSteps] = process.argv.slice(2);
const reports = readdirSync(folder).map((name) => [name, JSON.parse(readFileSync(join(folder, name), 'utf8'))]);
const total = (key) => reports.reduce((sum, [, report]) => sum + report[key], 0);

for (const [name, { numPassedTests, numTotalTests }] of reports) {
  console.log(`${name.replace('.json', '')}: ${numPassedTests} of ${numTotalTests}`);
}
const stepsWithFailedTests = reports.filter(([, report]) => report.numFailedTests > 0).length;
const failed = total('numFailedTests') + Number(failedSteps) - stepsWithFailedTests;
console.log(`${total('numPassedTests')} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
