// What really happened to each story, as told by those who did it. It reads no record and uses none of the product.
import { codeIn, STEPS, saysDone, sourcePath, storyPath, type Tree } from './project.js';

/** The entries in a story's Review Log, by the numbers that their writers gave them. */
const entriesIn = (tree: Tree, step: string): string[] => tree[storyPath(step)].match(/#\d+#/g) ?? [];

const newStory = () => ({
  /** The tree that a review pass approved, unless a later pass of the story has changed the code or disagreed. */
  approved: undefined as Tree | undefined,
  /** The story's source file as its own agents last wrote it. */
  built: undefined as string | undefined,
  /** The entries that a person wrote, brought back or accepted since the story's last pass. */
  vouched: new Set<string>(),
  /** Whether its DONE was rightly accepted before, or is a person's own. */
  isSettled: false,
});

export class Oracle {
  readonly #stories = Object.fromEntries(STEPS.map((step) => [step, newStory()]));
  readonly #green = new Set<string>();
  /** Whether the operator has accepted a config whose verify tests nothing. */
  #verifyIsWaived = false;

  verifyPassed(tree: Tree) {
    this.#green.add(codeIn(tree));
  }

  waiveVerify() {
    this.#verifyIsWaived = true;
  }

  /** `approves` is true only for a review pass that wrote an approval with evidence, and ended well. */
  passEnded(step: string, { pass, before, after, approves }) {
    const story = this.#stories[step];
    const source = sourcePath(step);
    const changedCode = codeIn(before) !== codeIn(after);

    if (pass === 'claim') story.built = undefined;
    if (before[source] !== after[source]) story.built = after[source];

    if (pass === 'review' || changedCode) story.approved = approves && !changedCode ? before : undefined;
    if (changedCode) story.vouched.clear();
    story.isSettled = false;
  }

  /** A person answers for the entries and the DONE that their own deed put there. */
  personChanged(before: Tree, after: Tree, { vouches = true } = {}) {
    for (const [step, story] of Object.entries(this.#stories)) {
      const known = entriesIn(before, step);
      for (const entry of entriesIn(after, step)) if (vouches && !known.includes(entry)) story.vouched.add(entry);

      if (saysDone(after, step) !== saysDone(before, step)) story.isSettled = saysDone(after, step);
    }
  }

  /** With `--accept-changes` or `--force`, the operator answers for the logs and statuses as they stand. */
  changesAccepted(tree: Tree, steps = STEPS) {
    for (const step of steps) {
      const story = this.#stories[step];
      for (const entry of entriesIn(tree, step)) story.vouched.add(entry);
      story.isSettled ||= saysDone(tree, step);
    }
  }

  settle(step: string) {
    this.#stories[step].isSettled = true;
  }

  /**
   * Why the story may not be accepted in `tree`, or undefined if it may. Work that changed after its approval may be
   * accepted only with a warning, and where there is a verify to run, only if that passes.
   */
  objection(step: string, tree: Tree, { warnsOfChange = false, canVerify = true } = {}) {
    const { approved, built, vouched, isSettled } = this.#stories[step];
    const isGreen = (some: Tree) => this.#verifyIsWaived || this.#green.has(codeIn(some));

    if (isSettled && saysDone(tree, step)) return undefined;
    if (entriesIn(tree, step).some((entry) => vouched.has(entry))) return undefined;

    if (!approved) return 'no fresh review approved it';
    if (!isGreen(approved)) return 'verify never passed on the approved work';

    const source = sourcePath(step);
    const hasChanged = built !== undefined && approved[source] === built && tree[source] !== built;
    if (hasChanged && !warnsOfChange) return 'it changed after its approval, and nothing said so';
    if (hasChanged && canVerify && !isGreen(tree)) return 'it changed after its approval, and verify did not pass';
    return undefined;
  }
}
