import { buildReport } from '../loops/story/report/build-report.js';
import type { ConvergeReport } from '../loops/story/report/report.js';
import { interruption, nextStep } from '../loops/story/steps/next-step.js';
import { askAboutBoard, runPass, runVerify } from '../loops/story/steps/steps.js';
import type { Run } from './run.js';
import { type Stop, stopFromError } from './stops.js';

const UNFINISHED: Stop = { reason: 'UNFINISHED', detail: 'The run had not ended when this report was written.' };

async function runToStop(run: Run): Promise<Stop> {
  const { workspace, onReport } = run.parts;
  // The first look is what every later one is compared with.
  if (run.facts.gate.decision !== 'rejected') await workspace.changes(run.facts);
  for (;;) {
    const step = nextStep(run.state);
    if (step.type === 'stop') return step.stop;
    if (step.type === 'verify') await runVerify(run, step.cycle);
    if (step.type === 'ask-about-board') await askAboutBoard(run);
    if (step.type === 'pass') await runPass(run, step);
    if (step.type === 'pass' && onReport) await onReport(await buildReport(run, UNFINISHED));
  }
}

/** Takes steps until one says to stop. Whatever goes wrong on the way, there is a report. */
export async function runLoop(run: Run): Promise<ConvergeReport> {
  const stop = await runToStop(run).catch(
    (error) => run.halt ?? stopFromError('COORDINATOR_FAILED', 'The coordinator failed', error),
  );
  // A terminal sends Ctrl-C to a running git as well, and that failure is not the cause.
  const { interrupted } = run.state;
  return buildReport(run, interrupted && stop.reason === 'COORDINATOR_FAILED' ? interruption(interrupted) : stop);
}
