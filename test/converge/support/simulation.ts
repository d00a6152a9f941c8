// The real loop, readers and gate on files in memory, with a clock that only the agent, the tests and the operator move.
import { withDefaults } from '../../../src/base/config.js';
import { memoryFiles } from '../../../src/base/files.js';
import { recommendCommit } from '../../../src/converge/commit-recommendation.js';
import { runLoop } from '../../../src/converge/loop.js';
import { storyName } from '../../../src/converge/prepare.js';
import { Run } from '../../../src/converge/run.js';
import { resolveSettings } from '../../../src/converge/settings.js';
import { storyFacts } from '../../../src/converge/story-facts.js';
import { gateStory } from '../../../src/tracker/gate.js';
import { TRACKERS_DIR } from '../../support/tracker-fixtures.js';
import { EPIC } from './moves.mjs';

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

export const codeOf = (files: Record<string, string>) =>
  JSON.stringify(Object.entries(files).filter(([path]) => !path.startsWith(EPIC)));

/** `files` is changed in place by `agent` and `verify`. */
export async function simulate({ files, inputs, agent, verify, ...controls }) {
  const gate = () => gateStory(memoryFiles(files), { trackersDir: TRACKERS_DIR, epic: 'shop', story: '01' });
  const differences = (from) => Object.keys({ ...from, ...files }).filter((path) => from[path] !== files[path]);
  const first = { ...files };
  let latest = first;
  const workspace = {
    root: '/repo',
    readStory: async () => storyFacts(await gate()),
    async changes() {
      const paths = differences(latest);
      latest = { ...files };
      return {
        inEpic: paths.filter((path) => path.startsWith(EPIC)),
        code: paths.filter((path) => !path.startsWith(EPIC)),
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
        [{ top: '/repo', branch: 'main', dirty, changedInRun: dirty, epicFolder: EPIC }],
        true,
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
  return runLoop(new Run(parts, storyFacts(gated)));
}
