// An agent for a story of any layout. It builds and approves, unless the test's script has another move for a turn.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadConfig } from '../../../src/base/config.js';
import { diskFiles } from '../../../src/base/disk-files.js';
import { openPlans } from '../../../src/layouts/layouts.js';
import { play } from '../../converge/support/moves.mjs';
import { reviewEntry, TRACKERS_DIR } from '../../support/tracker-fixtures.js';
import { writeFile } from './runner.js';

export const PASS_COST = 0.25;

export interface Turn {
  step: string;
  pass: string;
  /** Which turn of this pass and story it is, from 1. */
  count: number;
  prompt: string;
  maxCost: number | undefined;
  cost: number;
  /** The workflow run. */
  runId: number;
  /** Whether the story's saved work was approved already, so that this turn pays for it again. */
  followsApproval: boolean;
}

export interface Move {
  /** Files to write. By default a claim or a resume writes `src/<step>.txt`. */
  write?: Record<string, string>;
  /** A review's decision, which is `approve` by default. */
  decision?: string;
  /** Ends the turn with this question, and nothing done. */
  ask?: string;
  /** Ends the turn with a failure of this kind, such as `auth`. */
  fail?: string;
  cost?: number;
}

export type Script = (turn: Turn & { read(path: string): string | undefined }) => Move | undefined;

const NO_RESEARCH = '## Research Events\n- None.';

function filesIn(root: string) {
  return {
    read: (path: string) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined),
    write: (path: string, text: string) => writeFile(join(root, path), text),
  };
}

async function tickOwnBoxes(root: string, { epic, step }) {
  const { read, write } = filesIn(root);
  const plans = openPlans(diskFiles(root), await loadConfig(diskFiles(root)));
  const story = (await plans.load(epic)).stories.find((each) => each.step === step);
  const [{ path, text }] = (await story.contract()).parts;

  for (const line of text.match(/- \[ \] .*/g) ?? []) {
    const ticked = read(path).replace(line, () => line.replace('[ ]', '[x]'));
    write(path, ticked);
  }
}

async function setStatus(root: string, subject, status: '🟣 IN REVIEW' | '🔄 IN PROGRESS') {
  const files = filesIn(root);
  if (subject.file.startsWith(TRACKERS_DIR)) return play({ status, step: subject.step }, files);

  const journal = files.read(subject.file) ?? '# A story\n\nStatus: TODO\n';
  files.write(subject.file, journal.replace(/^Status: .*/m, `Status: ${status.replace(/^\S+ /, '')}`));
  await tickOwnBoxes(root, subject);
}

async function carryOut(root: string, subject, { pass, step, count }: Turn, move: Move) {
  const files = filesIn(root);
  if (pass !== 'review') {
    play({ write: move.write ?? { [`src/${step}.txt`]: `${pass} ${count}\n` } }, files);
    return setStatus(root, subject, '🟣 IN REVIEW');
  }

  const { decision = 'approve', write } = move;
  const at = new Date(Date.UTC(2026, 3, 1, 0, count)).toISOString();
  const findings = decision === 'approve' ? [] : [`It is not whole yet. Sources: \`src/${step}.txt:1\``];
  play({ story: subject.file, write, append: { 'Review Log': reviewEntry({ at, decision, findings }) } }, files);
  if (decision === 'request_changes') await setStatus(root, subject, '🔄 IN PROGRESS');
}

/** `begin` records a turn and returns it, or returns nothing if the job has been cancelled or has died. */
export function scriptedAgents(script: Script, begin: (turn: Partial<Turn>) => Promise<Turn | undefined>) {
  const failure = (kind: string) => ({ kind, message: 'The agent failed.', fix: 'Mend it.' });

  const agent = {
    name: 'scripted',
    reportsCost: true,
    open: ({ pass, subject, cwd }) => ({
      close: async () => {},
      async send(prompt, { maxCost }) {
        const turn = await begin({ step: subject.step, pass, prompt, maxCost });
        if (!turn) return { ok: false, failure: failure('aborted'), cost: 0 };

        const move = script({ ...turn, read: filesIn(cwd).read }) ?? {};
        const cost = move.cost ?? PASS_COST;
        turn.cost = cost;
        if (move.fail) return { ok: false, failure: failure(move.fail), cost };
        if (move.ask) return { ok: true, response: `${NO_RESEARCH}\n\n## Operator Question\n${move.ask}`, cost };

        await carryOut(cwd, subject, turn, move);
        return { ok: true, response: NO_RESEARCH, cost };
      },
    }),
  };
  return { implementer: agent, reviewer: agent };
}
