// The project that every sequence starts from: two stories, a test, and a config that names the verify command.
import { EPIC, MASTER } from '../../converge/support/moves.mjs';
import { epicTree } from '../../support/tracker-fixtures.js';

export type Tree = Record<string, string>;

export const STEPS = ['01', '02'];
export const CONFIG = '.github/epicycle.yml';
export const TEST = 'test/cart.test.js';
export const VERIFY = 'sh "$STAGE/call" verify';

export const storyPath = (step: string) => `${EPIC}/story-${step}.md`;
export const sourcePath = (step: string) => `src/part-${step}.js`;
export const otherStep = (step: string) => (step === '01' ? '02' : '01');

export const configText = (verify: string) =>
  JSON.stringify({ converge: { verify, 'agent-command': 'sh "$STAGE/call" "$EPICYCLE_PASS"' } });

/** Story 01 edits a tracked file and story 02 creates one, since a reset and a clean each destroy only one kind. */
export const START: Tree = {
  ...epicTree('shop', [{}, {}]),
  [CONFIG]: configText(VERIFY),
  [TEST]: "test('adds up', () => {});\n",
  [sourcePath('01')]: 'export {};\n',
};

export const saysDone = (tree: Tree, step: string) => new RegExp(`^\\| ${step} \\|.*DONE`, 'm').test(tree[MASTER]);

/** Everything that a review reads and verify tests, as one text. */
export function codeIn(tree: Tree) {
  return [...STEPS.map(sourcePath), TEST].map((path) => tree[path]).join('|');
}
