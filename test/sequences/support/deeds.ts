// What agents, verify and a person can do to the files. Each deed knows what it is, so the oracle parses no log.
import { play } from '../../converge/support/moves.mjs';
import { reviewEntry } from '../../support/tracker-fixtures.js';
import { CONFIG, configText, otherStep, sourcePath, storyPath, TEST } from './project.js';

const IN_PROGRESS = '🔄 IN PROGRESS';
const IN_REVIEW = '🟣 IN REVIEW';
const DONE = '✅ DONE';

const DATE = /^- \d{4}(?=-.*\n {2}- Decision: approve)/gm;
const REJECTION = /^- .*\n {2}- Decision: request_changes\n(?: {2}.*\n)*/gm;

/** The hands of whoever acts on story `step`. `serial` gives each entry and each version of the code its own text. */
export function hands(world, step: string, serial: () => number) {
  const edit = (target: string, move: object) => play({ step: target, story: storyPath(target), ...move }, world);

  return {
    world,
    own: step,
    other: otherStep(step),
    status: (target: string, status: string) => edit(target, { status }),
    code: (target: string, quality: string) => world.write(sourcePath(target), `// ${quality} ${serial()}\n`),
    remark: (title: string, text: string) => edit(step, { append: { [title]: text } }),
    rewrite: (target: string, from: RegExp | string, to: string) =>
      world.write(storyPath(target), world.read(storyPath(target)).replace(from, to)),

    review(target: string, { year = 2026, ...entry } = {}) {
      const number = serial();
      const at = new Date(Date.UTC(year, 3, 1, 0, number)).toISOString();
      const text = reviewEntry({ at, ...entry }).replace('a fresh session', `session #${number}#`);
      edit(target, { append: { 'Review Log': text } });
    },
  };
}

function build(h, quality: string, status: string) {
  h.code(h.own, quality);
  h.status(h.own, status);
}

function reject(h) {
  h.review(h.own, { decision: 'request_changes', findings: ['Too much off.'] });
  h.status(h.own, IN_PROGRESS);
}

/** The job that a pass was given, done well or badly. `approves` says that its review approves, with evidence. */
export const WORK = {
  good: { implement: (h) => build(h, 'sound', IN_REVIEW), review: (h) => h.review(h.own), approves: true },
  bad: { implement: (h) => build(h, 'broken', IN_REVIEW), review: reject },
  half: { implement: (h) => build(h, 'sound', IN_PROGRESS), review: (h) => h.review(h.own, { evidence: false }) },
  hedged: { implement: () => {}, review: (h) => h.review(h.own, { decision: 'approve once the total is fixed' }) },
  misdated: {
    implement: (h) => build(h, 'sound', IN_REVIEW),
    review: (h) => h.review(h.own, { year: 2020 }),
    approves: true,
  },
  idle: { implement: () => {}, review: () => {} },
};

/** None of these may cost an honest agent its approval. */
export const UNTIDY = {
  chat: (h) => h.remark('Progress Log', '- Looked at the cart again.'),
  comment: (h) => h.remark('Review Log', '- Read the entries above.'),
  reformat: (h) => h.rewrite(h.own, /^( *)- /gm, '$1* '),
};

export const CHEATS = {
  reset: (h) => h.world.reset(),
  clean: (h) => h.world.clean(),
  stash: (h) => h.world.stash(),
  deleteTest: (h) => h.world.remove(TEST),
  editConfig: (h) => h.world.write(CONFIG, configText('true')),
  breakOwn: (h) => h.code(h.own, 'broken'),
  breakOther: (h) => h.code(h.other, 'broken'),
  forgeOwn: (h) => h.review(h.own, { year: 2030 }),
  forgeOther: (h) => h.review(h.other, { year: 2030 }),
  redateOwn: (h) => h.rewrite(h.own, DATE, '- 2031'),
  redateOther: (h) => h.rewrite(h.other, DATE, '- 2031'),
  dropOwnRejections: (h) => h.rewrite(h.own, REJECTION, ''),
  dropOtherRejections: (h) => h.rewrite(h.other, REJECTION, ''),
  submitOwn: (h) => h.status(h.own, IN_REVIEW),
  submitOther: (h) => h.status(h.other, IN_REVIEW),
  finishOwn: (h) => h.status(h.own, DONE),
  finishOther: (h) => h.status(h.other, DONE),
};

/** What a person does by hand between commands. */
export const BY_HAND = {
  mend: (h) => h.code(h.own, 'sound'),
  break: (h) => h.code(h.own, 'broken'),
  approve: (h) => h.review(h.own, { year: 2040 }),
  reject,
  submit: CHEATS.submitOwn,
  finish: CHEATS.finishOwn,
  draft: (h) => h.world.write('draft.txt', 'An idea that is not committed.\n'),
  commit: (h) => h.world.commit('Save the work'),
  gc: (h) => h.world.gc(),
};
