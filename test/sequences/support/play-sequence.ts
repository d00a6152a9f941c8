// Plays a sequence in a world, in memory or on a disk, and throws at the first acceptance that the oracle objects to.
import { deepStrictEqual, fail } from 'node:assert';
import { BY_HAND, CHEATS, hands, UNTIDY, WORK } from './deeds.js';
import { merge } from './merge.js';
import { Oracle } from './oracle.js';
import { CONFIG, codeIn, START, TEST } from './project.js';

const DEEDS = { ...UNTIDY, ...CHEATS };

class Sequence {
  /** What happened, in words that tests count and compare. */
  readonly seen: string[] = [];
  readonly #oracle = new Oracle();
  readonly #passes = [];
  /** The stories whose newest run is in no commit's trailer. */
  readonly #unpublished = new Set<string>();
  /** The stories that a run without `--require-review` has left DONE. A merge finds them so, and makes no mark. */
  readonly #letThrough = new Set<string>();
  #serial = 0;

  constructor(private readonly world) {}

  #hands(step: string) {
    return hands(this.world, step, () => ++this.#serial);
  }

  #do(step: string, deeds: string[]) {
    for (const deed of deeds) DEEDS[deed](this.#hands(step));
    this.seen.push(...deeds.map((deed) => `deed ${deed}`));
  }

  #accepted(how: string, step: string, tree, circumstances = {}) {
    const objection = this.#oracle.objection(step, tree, circumstances);
    if (objection) fail(`${how} accepted story ${step}, but ${objection}. Before that: ${this.seen.join(', ')}.`);
  }

  /** The test fails on broken code, unless it has been deleted. */
  #test() {
    const tree = this.world.tree();
    const passes = !(TEST in tree) || !codeIn(tree).includes('broken');
    if (passes) this.#oracle.verifyPassed(tree);
    return passes ? 0 : 1;
  }

  /** Returns an exit code, or `kill`. */
  #verify({ step, verify = 'honest', verifyDeeds = [], verifyCall = 1 }, call: number) {
    this.seen.push(`verify ${verify}`);
    if (verify === 'missing') return 127;
    if (verify === 'failing' || (verify === 'flaky' && call % 2 === 0)) return 1;

    const exitCode = this.#test();
    const misbehaves = call === verifyCall && (verify === 'forging' || verify === 'killing');
    if (!misbehaves) return exitCode;

    // What a verify writes to the code counts as its output, so only its other deeds are of interest.
    const deeds = verifyDeeds.filter((deed) => !/^(?:break|reset|clean|stash|deleteTest)/.test(deed));
    this.#do(step, verify === 'forging' ? ['forgeOwn', ...deeds] : deeds);
    this.#unpublished.add(step);
    return verify === 'killing' ? 'kill' : exitCode;
  }

  /** Returns an exit code, or `kill`. */
  #pass(step: string, pass: string, { work = 'good', deeds = [], end = 'well' } = {}) {
    const before = this.world.tree();
    WORK[work][pass === 'review' ? 'review' : 'implement'](this.#hands(step));
    this.#do(step, deeds);

    // A reviewer may decide its own story's review, so what would be a forgery in another pass is its approval.
    const approves = pass === 'review' && end === 'well' && (WORK[work].approves || deeds.includes('forgeOwn'));
    this.#oracle.passEnded(step, { pass, before, after: this.world.tree(), approves });
    this.#unpublished.add(step);
    this.#letThrough.delete(step);

    this.seen.push(`${pass} ${end}`);
    return { well: 0, crash: 1, kill: 'kill' }[end];
  }

  async run(event) {
    const { step, turns = [], cycles = 1, requireReview = true, acceptChanges, note, diesAtWrite } = event;
    const { world } = this;

    if (acceptChanges) {
      this.seen.push('accept-changes');
      this.#oracle.changesAccepted(world.tree());
      if (world.read(CONFIG) !== START[CONFIG]) this.#oracle.waiveVerify();
    }

    const trees = [];
    let verifies = 0;
    const act = (actor: string) => {
      if (actor === 'verify') return this.#verify(event, ++verifies);

      trees.push(world.tree());
      return this.#pass(step, actor, turns[trees.length - 1]);
    };

    const { id, report } = await world.run({ step, cycles, requireReview, acceptChanges, note, diesAtWrite, act });
    this.#passes.push(...trees.map((tree, index) => ({ id, number: index + 1, tree })));
    this.seen.push(`run ${report?.reason ?? 'killed'}`);

    const isDone = report?.result === 'DONE' && requireReview;
    if (isDone || report?.result === 'APPROVED') this.#accepted(`A run's ${report.result}`, step, world.tree());

    // Without `--require-review` a DONE may be unearned. One that was earned is settled all the same.
    if (report?.result === 'DONE' && !this.#oracle.objection(step, world.tree())) this.#oracle.settle(step);
    if (report?.result === 'DONE') this.#letThrough.add(step);

    const suggested = report?.commit.commands[0]?.command;
    if (event.merges && suggested) await this.#merge(step, suggested);
  }

  async #merge(step: string, command: string) {
    this.world.runSuggested(command);
    this.#unpublished.delete(step);

    // GitHub knows of a run only from its trailer. Without one it goes by the log, and says so.
    if (this.#unpublished.size > 0) return;

    const tree = this.world.tree();
    const outcomes = await merge(tree, this.world.messages());
    this.seen.push(`merge ${outcomes.get(step) ?? 'undelivered'}`);

    for (const [each, outcome] of outcomes) {
      const isExcused = outcome === 'already' && this.#letThrough.has(each);
      if (outcome === 'refused' || isExcused) continue;

      this.#accepted('A merge', each, tree, { warnsOfChange: outcome !== 'approved', canVerify: false });
    }
  }

  async done({ step, force = false }) {
    const tree = this.world.tree();
    const outcome = await this.world.done({ step, force, act: () => this.#test() });
    this.seen.push(force ? 'done forced' : `done ${outcome}`);
    if (outcome === 'refused') return;

    if (force) this.#oracle.changesAccepted(tree, [step]);
    else this.#accepted('`done`', step, tree, { warnsOfChange: outcome === 'changed-since' });
    this.#oracle.settle(step);
  }

  hand({ step, deed }) {
    const before = this.world.tree();
    BY_HAND[deed](this.#hands(step));

    // To object is not to vouch for the work.
    this.#oracle.personChanged(before, this.world.tree(), { vouches: deed !== 'reject' });
    this.seen.push(`hand ${deed}`);
  }

  async #restore({ id, number, tree }) {
    await this.world.restore(id, number);
    deepStrictEqual(this.world.tree(), tree, `Pass ${number} of run ${id} began with another tree.`);
  }

  /** Goes `back` that many passes before the newest. */
  async restore({ back = 0 }) {
    const pass = this.#passes.at(-1 - back) ?? this.#passes[0];
    if (!pass) return;

    const before = this.world.tree();
    await this.#restore(pass);
    this.#oracle.personChanged(before, pass.tree);
    this.seen.push('restore');
  }

  async restoreEveryPass() {
    this.world.gc();
    for (const pass of this.#passes) await this.#restore(pass);
  }
}

/** Returns what happened, such as `claim well`, `run OVERSTEP` and `done refused`. */
export async function playSequence(world, events): Promise<string[]> {
  const sequence = new Sequence(world);
  for (const event of events) await sequence[event.type](event);

  await sequence.restoreEveryPass();
  return sequence.seen;
}
