import { parse, stringify } from 'yaml';
import manifest from '../../app.yml?raw';
import { DISPATCH_INPUTS, RUN_NAME } from '../../src/automation/runs/protocol.js';
import { epicTree, TRACKERS_DIR } from '../support/tracker-fixtures.js';

/** Exactly what `app.yml` asks for, so that these tests show it to be enough. */
export const APP_PERMISSIONS = parse(manifest).default_permissions;

export const MASTER = `${TRACKERS_DIR}/shop/MASTER.md`;
export const WIP = 'epicycle/wip/shop/story-01';
export const WORKFLOW = '.github/workflows/epicycle-converge.yml';

export function shopFiles({ rows = [{}, {}], converge = {}, files = {} } = {}) {
  const inputs = Object.fromEntries(Object.keys(DISPATCH_INPUTS).map((name) => [name, {}]));
  return {
    [WORKFLOW]: stringify({ 'run-name': RUN_NAME, on: { workflow_dispatch: { inputs } } }),
    '.github/epicycle.yml': stringify({ converge }),
    ...(rows && epicTree('shop', rows)),
    ...files,
  };
}

/** The tracker's text with one row's Status replaced. */
export function withStatus(master: string, step: string, status: string) {
  return master.replace(new RegExp(`^(\\| ${step} \\|[^|]*\\|)[^|]*`, 'm'), `$1 ${status} `);
}

export function loopReport(fields = {}) {
  return {
    version: 1,
    result: 'APPROVED',
    reason: 'APPROVED',
    epic: 'shop',
    step: '01',
    spec: 'story-01.md',
    branch: 'shop/story-01',
    cyclesUsed: 1,
    maxCycles: 5,
    finalStatus: 'IN REVIEW',
    durationMs: 60_000,
    costUsd: 0.5,
    trace: [{ cycle: 1, passes: ['claim', 'review'], outcome: 'approve', durationMs: 60_000, costUsd: 0.5 }],
    board: { entries: 0, hotspots: [], added: 0, recalled: [], reused: [], refreshed: [] },
    commit: {
      kind: 'final',
      summary: 'A final commit',
      commands: [{ path: '/runner', command: 'git -C /runner commit', warnings: [] }],
    },
    notes: [],
    followUps: [],
    question: null,
    nextAction: 'Accept the story with `epicycle done shop 01`',
    ...fields,
  };
}

/** The report of a first pass that stopped to ask. */
export function asking(question: string) {
  const trace = [{ cycle: 1, passes: ['claim'], outcome: 'asked', durationMs: 1000, costUsd: null }];
  return { result: 'STOPPED', reason: 'OPERATOR_ABSENT', question, trace };
}
