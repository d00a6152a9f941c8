// Carries out each kind of step, and records what the files say of it afterwards.
import { formatDuration } from '../../../base/duration.js';
import { oneLine } from '../../../base/one-line.js';
import { count } from '../../../base/text.js';
import { converse, passName } from '../../../engine/conversation.js';
import type { AgentResponse } from '../../../engine/response.js';
import type { Run } from '../../../engine/run.js';
import type { Stop } from '../../../engine/stops.js';
import { approvesWithEvidence } from '../../../plan/logs/entries.js';
import { type Changes, type Comparison, progressOf } from '../judging/judge.js';
import { newReview } from '../judging/review-log.js';
import { outcomeOf } from '../report/trace.js';
import { haltIfNeeded, look } from './inspect.js';
import type { PassRecord, PassStep, Review } from './state.js';

async function absorb(run: Run, who: string, responses: readonly AgentResponse[]): Promise<void> {
  const { board, notebook, parts } = run;
  let dropped = 0;
  for (const event of responses.flatMap(({ research }) => research ?? [])) {
    if (!board.apply({ ...event, anchor: await parts.workspace.checkAnchor(event.source) })) dropped++;
  }
  for (const event of responses.flatMap(({ operational }) => operational)) notebook.reported(`the ${who}`, event);
  const items = count(dropped, 'research item');
  if (dropped > 0) notebook.remark(`Dropped ${items} of the ${who}: unanchored, or a verdict or opinion.`);
  if (responses.every(({ research }) => !research)) notebook.gaveNoResearch(`the ${who}`);
  trimBoard(run);
}

function trimBoard({ overflow, board, notebook, parts }: Run): void {
  const ids = overflow === 'trim' ? board.trim(parts.settings.boardLimit) : [];
  if (ids.length > 0) notebook.remark(`Left off the board, as the operator chose: ${ids.join(', ')}.`);
}

function readReview({ notebook }: Run, step: PassStep, { after, decisions }: Comparison): Review {
  const { decision, evidence, cited, remark } = newReview(decisions);
  notebook.cited(step.cycle, cited);
  if (remark) notebook.remark(`The ${passName(step)} ${remark}, which counts as \`${decision}\`.`);
  if (evidence && !approvesWithEvidence(after.newestReview)) {
    notebook.remark(
      `The approval of the ${passName(step)} is dated before an earlier entry. Correct its time, or \`epicycle done\` will refuse.`,
    );
  }
  return { decision, evidence };
}

export async function runPass(run: Run, step: PassStep): Promise<void> {
  const who = passName(step);
  const startedAt = run.elapsedMs;
  const { responses, cost, stop } = await converse(run, step);
  const seen = await look(run, `the ${who}`);
  run.changedCode(seen.changes.code);
  if (step.pass === 'review') run.notebook.reviewChanged(seen.changes, run.verifyOutputs);
  await haltIfNeeded(run, step.pass, who, seen, stop);
  const completed = run.halt === undefined;
  const record: PassRecord = {
    ...step,
    ms: run.elapsedMs - startedAt,
    cost,
    completed,
    progress: completed && step.pass !== 'review' ? progressOf(seen, run.verifyOutputs) : 'none',
    review: completed && step.pass === 'review' ? readReview(run, step, seen) : undefined,
    unresolved: responses.at(-1)?.operational.find(({ kind }) => kind === 'unresolved')?.fact,
    status: run.facts.status,
    codeVersion: run.codeVersion,
  };
  run.history.push(record);
  const uncounted = completed ? [] : seen.decisions.added;
  if (uncounted.some(({ verdict }) => verdict === 'approve')) {
    run.notebook.remark(
      `The ${who} left an approval in the Review Log. It does not count: remove it, so that no one accepts the story on it.`,
    );
  }
  if (responses.length > 0) await absorb(run, who, responses);
  run.progress({ type: 'finished', cycle: step.cycle, step: step.pass, text: outcomeOf(record) });
}

/**
 * The files that `verify` tested and then changed, as a formatter does, so that it must run again. A file that it
 * created, or changed on that second run too, is its output.
 */
function reworkedBy({ history, verifyOutputs }: Run, { code, created }: Changes): string[] {
  const isSecondRun = history.at(-1)?.type === 'verify';
  for (const path of isSecondRun ? code : created) verifyOutputs.add(path);
  return code.filter((path) => !verifyOutputs.has(path));
}

export async function runVerify(run: Run, cycle: number): Promise<void> {
  const { workspace, settings } = run.parts;
  const { verify: command = '', passTimeoutMs } = settings;
  const { elapsedMs: startedAt, codeVersion } = run;
  const who = `verify in cycle ${cycle}`;
  const overtime: Stop = {
    reason: 'PASS_TIMEOUT',
    detail: `The ${who} ran over its ${formatDuration(passTimeoutMs)}, so it counts as failed.`,
  };
  run.progress({ type: 'started', cycle, step: 'verify', text: oneLine(command) });
  const { result, cut } = await run.bounded((signal) => workspace.verify(command, run.facts, signal), {
    ms: passTimeoutMs,
    stop: overtime,
  });
  run.notebook.verified(cycle, result);
  // Tests that hang are a fault in the work, which a resume can mend.
  if (cut === overtime) run.notebook.remark(overtime.detail);
  const seen = await look(run, `the ${who}`);
  const changed = reworkedBy(run, seen.changes);
  run.changedCode(changed);
  run.notebook.verifyWrites([...run.verifyOutputs]);
  await haltIfNeeded(run, 'verify', who, seen, cut === overtime ? undefined : cut);
  const passed = result.length > 0 && result.every(({ exitCode }) => exitCode === 0);
  const record = {
    type: 'verify',
    cycle,
    ms: run.elapsedMs - startedAt,
    passed,
    codeVersion,
    changed,
  } as const;
  run.history.push(record);
  run.progress({ type: 'finished', cycle, step: 'verify', text: outcomeOf(record) });
}

export async function askAboutBoard(run: Run): Promise<void> {
  const size = `The Research Board has ${run.board.entries.length} entries, over its limit of ${run.parts.settings.boardLimit}`;
  const text = `${size}. Answer "trim" to leave the least used out, now and for the rest of this run. Any other answer keeps them all.`;
  const { reply, cut } = await run.ask({ from: 'coordinator', text });
  if (cut || typeof reply === 'string') {
    run.halt = cut ?? {
      reason: 'BOARD_FULL',
      detail: `${size}, and the operator ${reply === 'absent' ? 'was not there' : 'declined'} to say what to leave out.`,
    };
    return;
  }
  run.overflow = /^\W{0,3}trim\b/i.test(reply.answer.trim()) ? 'trim' : 'keep';
  trimBoard(run);
  // What the operator changed meanwhile must not be laid at the next pass's door.
  run.changedCode((await look(run, 'the question about the board')).changes.code);
}
