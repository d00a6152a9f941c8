// The real planning loop, readers, checks and gate on files in memory.
import { withDefaults } from '../../../src/base/config.js';
import { memoryFiles } from '../../../src/base/files.js';
import { remembered } from '../../../src/base/remembered.js';
import { PlanHolds } from '../../../src/engine/records/plan-holds.js';
import { Recorder } from '../../../src/engine/records/recorder.js';
import { Run } from '../../../src/engine/run.js';
import { openPlans } from '../../../src/layouts/layouts.js';
import { draftTarget, formatOf } from '../../../src/layouts/planning.js';
import { readPlanFacts } from '../../../src/loops/planning/judging/plan-facts.js';
import { keepIdeaEdits } from '../../../src/loops/planning/kept-idea.js';
import { runPlanningLoop } from '../../../src/loops/planning/planning-loop.js';
import { recordedPlanning } from '../../../src/loops/planning/planning-run.js';
import { resolvePlanSettings } from '../../../src/loops/planning/settings.js';
import { recall } from '../../../src/memory/recall.js';
import { gateStory } from '../../../src/plan/gate/gate.js';
import { differences, memoryMachine, ROOT } from '../../converge/support/memory-machine.js';
import { play } from '../../converge/support/moves.mjs';
import { manualClock } from '../../converge/support/simulation.js';
import { CODE } from './moves.js';

const CONFIG = withDefaults({ converge: { 'board-limit': 3 } });

/** Random runs pass through the same plans again and again, so each is read once. */
const factsFrom = remembered((key) => {
  const [target, tree] = JSON.parse(key);
  return readPlanFacts(openPlans(memoryFiles(tree), CONFIG), CONFIG.converge, target);
}, 5000);

const placeOf = ({ name, layout, folder, path, planPaths }) => ({ name, layout, folder, path, planPaths });

/** A project whose runs see each other's records. `files` is its working tree, which moves change in place. */
export function project(tree: Record<string, string> = {}, epic = 'shop') {
  const files = { ...CODE, ...tree };
  const machine = memoryMachine(files);
  const holds = new PlanHolds(machine.shelf);
  const plans = () => openPlans(memoryFiles(files), CONFIG, { planHeldBy: (story) => holds.heldBy(story) });
  const disk = { read: (path) => files[path] ?? '', write: (path, text) => Object.assign(files, { [path]: text }) };

  function apply(moves: object | object[]) {
    for (const move of [moves].flat()) {
      play(move, disk);
      for (const path of move.remove ?? []) delete files[path];
    }
    return Object.assign({}, ...[moves].flat());
  }

  async function runWith(agent, { story, epic: name = epic, ...inputs } = {}, controls = {}) {
    const found = inputs.idea === undefined ? await plans().load(name) : await draftTarget(plans(), CONFIG, name);
    const target = placeOf(found);
    const read = (from, of = target) => factsFrom(JSON.stringify([placeOf(of), from]));
    let latest = { ...files };

    const workspace = {
      root: ROOT,
      history: machine.history,
      readPlan: () => read(files),
      readPlanAt: (snapshot, of) => read(machine.treeOf(snapshot), of),
      epics: async () => (await plans().loadAll()).epics,
      async changes() {
        const paths = differences(latest, files);
        latest = { ...files };
        machine.look();
        return paths;
      },
      uncommitted: async () => differences(machine.committedFiles(), files),
      async keepIdea(idea) {
        for (const { path, bytes } of await keepIdeaEdits(memoryFiles(files), target, idea)) files[path] = `${bytes}`;
      },
      recall: (subject) => recall(memoryFiles(files), CONFIG, subject),
      checkAnchor: async () => 'output',
    };

    const run = new Run({
      clock: manualClock(),
      ...controls,
      target,
      only: story,
      format: await formatOf(target.layout),
      settings: resolvePlanSettings(inputs, CONFIG.converge),
      workspace,
      holds,
      recorder: new Recorder({ ledger: machine.ledger, story: recordedPlanning(target.name), root: ROOT }),
      agents: () => ({ implementer: agent, reviewer: agent }),
    });
    return runPlanningLoop(run, await workspace.readPlan());
  }

  /** Each of `turns` is a move, or several that one turn makes. */
  async function plan(turns: object[], inputs = {}, { clock = manualClock(), ...controls } = {}) {
    const left = [...turns];
    const passes: string[] = [];
    const prompts: string[] = [];

    function open({ pass }) {
      passes.push(pass);
      async function send(text, { signal }) {
        prompts.push(text);
        const {
          say = '## Research Events\n- None.',
          fails,
          resetsAt,
          cost = 0,
          tokens,
          minutes = 1,
          first,
        } = apply(left.shift() ?? {});
        await first?.();
        clock.spend(minutes * 60_000);
        const kind = signal.aborted ? 'aborted' : fails;
        return {
          ok: !kind,
          failure: { kind, resetsAt, message: 'It broke.', fix: 'Mend it.' },
          response: say,
          cost,
          tokens,
        };
      }
      return { send, close: async () => {} };
    }

    const report = await runWith({ name: 'scripted', reportsCost: true, open }, inputs, { clock, ...controls });
    return { ...report, report, passes, prompts };
  }

  const gate = async (story: string) => (await gateStory(plans(), { epic, story })).result;
  return {
    files,
    machine,
    apply,
    plans,
    runWith,
    plan,
    gate,
    /** Whether the gate accepts the story's plan. The story may still wait for another. */
    letsPlanThrough: async (story: string) => (await gate(story)).reason !== 'PLAN_NOT_APPROVED',
  };
}
