// A repository and Epicycle's commands in memory. The loop, the records and the standings are the product's own.
import { loadConfig } from '../../../src/base/config.js';
import { memoryFiles } from '../../../src/base/files.js';
import { remembered } from '../../../src/base/remembered.js';
import { evidenceOf } from '../../../src/engine/records/evidence.js';
import { openPlans } from '../../../src/layouts/layouts.js';
import { requireTrustedConfig } from '../../../src/loops/story/accepting/trusted-config.js';
import { planDoneEdits } from '../../../src/plan/gate/done.js';
import { memoryMachine } from '../../converge/support/memory-machine.js';
import { manualClock, simulate } from '../../converge/support/simulation.js';
import { TRACKERS_DIR } from '../../support/tracker-fixtures.js';
import { CONFIG, START, type Tree, VERIFY } from './project.js';

const CRASH = { ok: false, response: '', failure: { kind: 'crash', message: 'It broke.', fix: 'Mend it.' } };

const configFrom = remembered((text) => loadConfig(memoryFiles({ [CONFIG]: text })), 1000);

export function memoryWorld() {
  const files = { ...START };
  const machine = memoryMachine(files);
  const { ledger } = machine;
  const messages: string[] = [];

  const readConfig = () => configFrom(files[CONFIG]);

  function keepOnly(tree: Tree) {
    for (const path of Object.keys(files)) if (!(path in tree)) delete files[path];
  }

  function checkOut(tree: Tree) {
    keepOnly(tree);
    Object.assign(files, tree);
  }

  function commit(message: string) {
    machine.commit();
    messages.push(message);
  }

  async function run({ step, cycles, requireReview, acceptChanges, note, diesAtWrite, act }) {
    const config = (await readConfig()).converge;
    const earlierIds = ledger.runIds();
    const death = machine.startProcess(diesAtWrite);

    // A killed process never hears back from what it started.
    function call(actor: string) {
      const outcome = death.hasCome ? 'kill' : act(actor);
      if (outcome !== 'kill') return Promise.resolve(outcome);

      death.bring();
      return new Promise(() => {});
    }

    const open = ({ pass }) => ({
      send: async () => ((await call(pass)) === 0 ? { ok: true, response: '## Research Events\n- None.' } : CRASH),
      close: async () => {},
    });

    const running = simulate({
      files,
      machine,
      story: step,
      inputs: {
        verify: config.verify,
        'max-cycles': cycles,
        'require-review': requireReview,
        'accept-changes': acceptChanges,
        note: note ? 'Round up.' : undefined,
      },
      agent: { name: 'command', reportsCost: false, open },
      verify: () => (config.verify === VERIFY ? call('verify') : 0),
      clock: manualClock(),
    });
    const report = await Promise.race([running, death.stopped]);

    machine.startProcess();
    return { id: ledger.runIds().find((id) => !earlierIds.includes(id)), report: death.hasCome ? undefined : report };
  }

  async function verifies(act) {
    const config = await readConfig();
    try {
      requireTrustedConfig(ledger.unsettled(), config, machine.present);
    } catch (error) {
      if (error.code === 'RUN_NOT_APPROVED') return false;
      throw error;
    }
    return config.converge.verify !== VERIFY || act('verify') === 0;
  }

  /** The steps of `acceptStory`, which itself needs a disk for its lock and its verify. */
  async function done({ step, force, act }) {
    const named = ({ epic, story }) => ({ epic: epic.name, step: story.step, slug: story.slug });
    const runs = (subject) => evidenceOf(ledger.unsettled(), ledger.newest(named(subject)), subject, machine.present);

    const plans = openPlans(memoryFiles(files), { 'trackers-dir': TRACKERS_DIR });
    const plan = await planDoneEdits(plans, { epic: 'shop', story: step, force, runs });
    if (plan.refusal) return 'refused';

    const needsVerify = !force && plan.standing?.name === 'changed-since';
    if (needsVerify && !(await verifies(act))) return 'refused';

    for (const { path, bytes } of plan.edits) files[path] = Buffer.from(bytes).toString();
    ledger.accept(named(plan));
    return plan.standing?.name ?? 'already';
  }

  return {
    tree: () => ({ ...files }),
    read: (path: string) => files[path],
    write: (path: string, text: string) => Object.assign(files, { [path]: text }),
    remove: (path: string) => delete files[path],

    reset: () => Object.assign(files, machine.committedFiles()),
    clean: () => keepOnly(machine.committedFiles()),
    stash: () => checkOut(machine.committedFiles()),
    gc: () => {},
    commit,
    runSuggested: (command: string) => commit(/Epicycle-Run: [^"']*/.exec(command)?.[0] ?? ''),
    messages: () => messages,

    run,
    done,
    restore: (id: string, pass: number) => checkOut(machine.treeOf(ledger.run(id).passes[pass - 1].checkpoint)),
  };
}
