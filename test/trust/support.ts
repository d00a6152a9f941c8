// Several runs of the real loop on one machine in memory, for the tests in which git plays no part.
import { memoryFiles } from '../../src/base/files.js';
import { evidenceOf } from '../../src/engine/records/evidence.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { gateStory } from '../../src/plan/gate/gate.js';
import { memoryMachine } from '../converge/support/memory-machine.js';
import { play } from '../converge/support/moves.mjs';
import { shopTree } from '../converge/support/scenario.js';
import { manualClock, simulate } from '../converge/support/simulation.js';
import { TRACKERS_DIR } from '../support/tracker-fixtures.js';

/** A move may also have `remove`, a list of paths, and `killed`, after which the run never goes on. */
export function shopInMemory(files: Record<string, string> = shopTree()) {
  const machine = memoryMachine(files);
  const edit = (move) => {
    play(move, { read: (path) => files[path], write: (path, text) => Object.assign(files, { [path]: text }) });
    for (const path of move.remove ?? []) delete files[path];
  };

  /** `exits` are those of each verify in turn, and the last repeats. Without them there is no verify command. */
  function converge(moves: object[], { exits, story = '01', ...inputs } = {}) {
    const sent = { passes: [], prompts: [], verifies: 0 };
    return new Promise((resolve, reject) => {
      const open = ({ pass }) => ({
        close: async () => {},
        send(prompt) {
          const move = moves[sent.passes.push(pass) - 1] ?? {};
          sent.prompts.push(prompt);
          edit(move);
          if (!move.killed) return Promise.resolve({ ok: true, response: '## Research Events\n- None.' });

          resolve(sent);
          return new Promise(() => {});
        },
      });
      const verify = () => exits[Math.min(sent.verifies++, exits.length - 1)];
      const agent = { name: 'command', reportsCost: false, open };
      const given = { ...inputs, verify: exits && 'npm test' };

      simulate({ files, machine, story, inputs: given, agent, verify, clock: manualClock() }).then(
        (report) => resolve({ ...report, ...sent }),
        reject,
      );
    });
  }

  async function standing(story = '01') {
    const { ledger, present } = machine;
    const runs = (subject) =>
      evidenceOf(ledger.unsettled(), ledger.newest({ epic: 'shop', slug: subject.story.slug }), subject, present);
    return (
      await gateStory(openPlans(memoryFiles(files), { 'trackers-dir': TRACKERS_DIR }), { epic: 'shop', story, runs })
    ).result.standing;
  }

  return { files, machine, edit, converge, standing };
}
