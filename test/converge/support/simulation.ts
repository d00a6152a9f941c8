// The real loop, readers and gate on files in memory, with a clock that only the agent, the tests and the operator move.
import { withDefaults } from '../../../src/base/config.js';
import { memoryFiles } from '../../../src/base/files.js';
import { Run } from '../../../src/engine/run.js';
import { openPlans } from '../../../src/layouts/layouts.js';
import { readNeighbours } from '../../../src/loops/story/judging/neighbours.js';
import { storyFacts } from '../../../src/loops/story/judging/story-facts.js';
import { storyName } from '../../../src/loops/story/prepare.js';
import { recommendCommit } from '../../../src/loops/story/report/commit-recommendation.js';
import { resolveSettings } from '../../../src/loops/story/settings.js';
import { runStoryLoop } from '../../../src/loops/story/story-loop.js';
import { gateStory } from '../../../src/plan/gate/gate.js';
import { TRACKERS_DIR } from '../../support/tracker-fixtures.js';
import { EPIC, play } from './moves.mjs';

export function manualClock() {
  const timers = new Set<{ at: number; call: () => void }>();
  let time = 0;
  return {
    now: () => time,
    after(ms: number, call: () => void) {
      const timer = { at: time + ms, call };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Lets `ms` pass, or less if a timer comes due first. */
    spend(ms: number) {
      const due = [...timers].filter(({ at }) => at <= time + ms).sort((a, b) => a.at - b.at)[0];
      time = due?.at ?? time + ms;
      due?.call();
    },
  };
}

/** Everything that verify tests. The log is what it writes. */
export const codeOf = (files: Record<string, string>) =>
  JSON.stringify(Object.entries(files).filter(([path]) => !path.startsWith(EPIC) && path !== 'test.log'));

/** `files` is changed in place by `agent` and `verify`. */
export async function simulate({ files, inputs, agent, verify, ...controls }) {
  const gate = () => gateStory(openPlans(memoryFiles(files), TRACKERS_DIR), { epic: 'shop', story: '01' });
  const factsOf = async (gated) =>
    storyFacts(gated, await readNeighbours(openPlans(memoryFiles(files), TRACKERS_DIR), gated));
  const differences = (from) => Object.keys({ ...from, ...files }).filter((path) => from[path] !== files[path]);
  const first = { ...files };
  let latest = first;
  const workspace = {
    root: '/repo',
    readStory: async () => factsOf(await gate()),
    async changes() {
      const paths = differences(latest);
      const created = paths.filter((path) => !path.startsWith(EPIC) && !(path in latest));
      latest = { ...files };
      return {
        inEpic: paths.filter((path) => path.startsWith(EPIC)),
        code: paths.filter((path) => !path.startsWith(EPIC)),
        created,
      };
    },
    hasOwnRun: async () => false,
    worktrees: () => [],
    verify: async (command, _, signal) => [{ command, exitCode: verify(signal), lastLines: [] }],
    checkAnchor: async () => 'output',
    async recommendCommit(occasion) {
      const dirty = differences(first);
      return recommendCommit(
        occasion,
        [
          {
            top: '/repo',
            branch: 'main',
            embedded: [],
            dirty,
            changedInRun: dirty,
            verifyOutputs: occasion.verifyOutputs,
            epicFolder: EPIC,
          },
        ],
        { begun: true, rootInGit: true },
      );
    },
  };
  const gated = await gate();
  const parts = {
    ...controls,
    name: storyName(gated),
    settings: resolveSettings(inputs, withDefaults({ converge: { 'board-limit': 3 } }).converge),
    instructions: { claim: 'Claim.', resume: 'Resume.', review: 'Review.' },
    workspace,
    agents: () => ({ implementer: agent, reviewer: agent }),
  };
  return runStoryLoop(new Run(parts), await factsOf(gated));
}

/** A run whose agent plays `moves`. It starts no process, so it suits any test in which git plays no part. */
export function playInMemory(files: Record<string, string>, moves: object[], { verify, ...inputs } = {}) {
  const left = [...moves];
  async function send() {
    const move = left.shift() ?? {};
    play(move, { read: (path) => files[path], write: (path, text) => Object.assign(files, { [path]: text }) });
    return { ok: true, response: move.say ?? '## Research Events\n- None.' };
  }
  const agent = { name: 'command', reportsCost: false, open: () => ({ send, close: async () => {} }) };
  return simulate({ files, inputs: { ...inputs, verify: verify && 'npm test' }, agent, verify, clock: manualClock() });
}
