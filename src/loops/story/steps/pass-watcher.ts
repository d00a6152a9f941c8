// How the story loop records a pass before it begins, and judges it from the files afterwards.
import type { StepOutcome } from '../../../engine/loop.js';
import { overstepStop } from '../../../engine/oversteps/stops.js';
import { passName } from '../../../engine/passes/conversation.js';
import type { JudgedStretch, PassWatcher } from '../../../engine/passes/watched-pass.js';
import type { Overstep, RecordedPass } from '../../../engine/records/record.js';
import type { Stop } from '../../../engine/stops.js';
import type { StoryFacts } from '../judging/story-facts.js';
import { recordOpenStep, recordWait } from '../report/account.js';
import type { StoryRun } from '../story-run.js';
import { afterChanges, type Inspection, inspect, lookAgain } from './inspect.js';
import { judgedPass, overstepsOf } from './judge-step.js';
import type { PassStep, StoryState, Trail } from './state.js';

/** The trail with one more pass on it. */
function withPass(trail: Trail, pass: RecordedPass, oversteps: readonly Overstep[], runId: string): Trail {
  const loss = { runId, pass: pass.number, paths: pass.lost, checkpoint: pass.checkpoint };
  return {
    ...trail,
    passes: [...trail.passes, pass],
    oversteps: [...trail.oversteps, ...oversteps],
    losses: pass.lost.length > 0 ? [...trail.losses, loss] : trail.losses,
  };
}

/** The stop for a story that a person closed to agents during the wait, by blocking it for example. */
function closedDuringWait(before: StoryFacts, { gate, status }: StoryFacts, wait: string): Stop | undefined {
  if (before.gate.decision !== 'eligible' || gate.decision === 'eligible') return undefined;

  const detail = `The plan was edited during ${wait}. The story is ${status}, and no agent may work on it now.`;
  if (gate.decision === 'done')
    return { reason: 'GATE_REJECTED', detail, fix: 'Run the same command again, which judges that DONE.' };
  return { reason: gate.reason === 'STORY_BLOCKED' ? 'STORY_BLOCKED' : 'GATE_REJECTED', detail, fix: gate.nextAction };
}

async function takeInEdits(run: StoryRun, before: StoryState, wait: string): Promise<StepOutcome<StoryState>> {
  const { state, stop } = await lookAgain(run, before, wait);
  return { state, stop: stop ?? closedDuringWait(before.facts, state.facts, wait) };
}

export function passWatcher(run: StoryRun, step: PassStep): PassWatcher<StoryState, Inspection> {
  const { workspace, recorder } = run.parts;
  const { cycle, pass } = step;
  const who = passName(step);

  return {
    open(state): RecordedPass {
      const checkpoint = workspace.history.current();
      const opened = { number: state.trail.passes.length + 1, cycle, pass, checkpoint, changed: null, lost: [] };

      recordOpenStep(run, state, { actor: pass, who }, opened);
      return opened;
    },

    async judge(before, opened): Promise<JudgedStretch<StoryState, Inspection>> {
      const seen = await inspect(run, before, `the ${who}`);
      const oversteps = await overstepsOf(run, pass, { runId: recorder.id, pass: opened.number, who }, seen);
      const judged = await judgedPass(run, before.trail.passes, opened, before.trail.touched, seen);

      const changed = afterChanges(before, seen, seen.changes.code);
      const state = { ...changed, trail: withPass(changed.trail, judged, oversteps, recorder.id) };
      if (pass === 'review') run.notebook.reviewChanged(seen.changes, state.verifyOutputs);

      return { state, seen, stops: [seen.stop, overstepStop(oversteps)] };
    },

    canJudge: () => workspace.peekStory().then(Boolean, () => false),
    recordWait: (state) => recordWait(run, state),
    afterWait: (state) => takeInEdits(run, state, 'the wait for the usage limit'),
    afterQuestion: (state) => takeInEdits(run, state, 'the wait for an answer'),
  };
}
