// The real loop, readers and gate on files in memory, with a clock that only the agent, the tests and the operator move.
import { withDefaults } from '../../../src/base/config.js';
import { memoryFiles } from '../../../src/base/files.js';
import { remembered } from '../../../src/base/remembered.js';
import { Recorder } from '../../../src/engine/records/recorder.js';
import { Run } from '../../../src/engine/run.js';
import { openPlans } from '../../../src/layouts/layouts.js';
import { readStoryFacts, recordedStory } from '../../../src/loops/story/judging/story-facts.js';
import { storyName } from '../../../src/loops/story/prepare.js';
import { recommendCommit } from '../../../src/loops/story/report/commit-recommendation.js';
import { resolveSettings } from '../../../src/loops/story/settings.js';
import { runStoryLoop } from '../../../src/loops/story/story-loop.js';
import { TRACKERS_DIR } from '../../support/tracker-fixtures.js';
import { differences, memoryMachine, ROOT } from './memory-machine.js';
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

const CONFIG = withDefaults({ converge: { 'board-limit': 3 } }).converge;

const factsFrom = remembered((key) => {
  const [story, ...parts] = key.split('\0');
  const tree = Object.fromEntries(parts.map((part) => part.split('\x01')));
  return readStoryFacts(openPlans(memoryFiles(tree), { 'trackers-dir': TRACKERS_DIR }), CONFIG, {
    epic: 'shop',
    story,
  });
}, 10_000);

/** Random runs pass through the same plans again and again, so each is read once. The source plays no part in that. */
function readStory(files: Record<string, string>, story: string) {
  const planFiles = Object.entries(files).filter(([path]) => !/^(?:src|test)\b/.test(path));
  return factsFrom([story, ...planFiles.map((entry) => entry.join('\x01'))].join('\0'));
}

/** `files` is changed in place by `agent` and `verify`. Runs that are given one `machine` see each other's records. */
export async function simulate({
  files,
  inputs,
  agent,
  verify,
  story = '01',
  machine = memoryMachine(files),
  ...controls
}) {
  const isInEpic = (path) => path.startsWith(EPIC);
  const first = { ...files };
  let latest = first;

  const workspace = {
    root: ROOT,
    prefix: '.',
    history: machine.history,
    present: machine.present,
    readStory: () => readStory(files, story),
    peekStory: () => readStory(files, story),
    readStoryAt: (snapshot) => readStory(machine.treeOf(snapshot), story),
    async changes() {
      const paths = differences(latest, files);
      const created = paths.filter((path) => !isInEpic(path) && !(path in latest));
      latest = { ...files };
      machine.look();
      return { inEpic: paths.filter(isInEpic), code: paths.filter((path) => !isInEpic(path)), created };
    },
    otherRuns: async (since) => (since === undefined ? [] : machine.runsSince(since)),
    isInEpic,
    placeOf: (path) => ({ path }),
    worktrees: () => [],
    missingWorktrees: () => [],
    hasProjects: () => false,
    verify: async (command, _, signal) => [{ command, exitCode: await verify(signal), lastLines: [] }],
    checkAnchor: async () => 'output',
    async recommendCommit(occasion) {
      const dirty = differences(machine.committedFiles(), files);
      const { verifyOutputs } = occasion;
      const repository = {
        top: ROOT,
        branch: 'main',
        embedded: [],
        dirty,
        changedInRun: differences(first, files),
        verifyOutputs,
        planPaths: [EPIC],
      };
      return recommendCommit(occasion, [repository], { begun: true, rootInGit: true });
    },
  };

  const facts = await workspace.readStory();
  const parts = {
    ...controls,
    name: storyName(facts),
    settings: resolveSettings(inputs, CONFIG),
    instructions: { claim: 'Claim.', resume: 'Resume.', review: 'Review.' },
    workspace,
    recorder: new Recorder({ ledger: machine.ledger, story: recordedStory(facts), root: ROOT }),
    agents: () => ({ implementer: agent, reviewer: agent }),
  };
  return runStoryLoop(new Run(parts), facts);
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
