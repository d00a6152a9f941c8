import { memoryFiles } from '../../src/base/files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { gateStory } from '../../src/plan/gate/gate.js';
import { epicTree, TRACKERS_DIR } from '../support/tracker-fixtures.js';

export const FOLDER = `${TRACKERS_DIR}/shop`;
export const MASTER = `${FOLDER}/MASTER.md`;
export const STORY = `${FOLDER}/story-01.md`;

export const gateTree = (tree, story = '01', options = {}) =>
  gateStory(openPlans(memoryFiles(tree), { 'trackers-dir': TRACKERS_DIR }), { epic: 'shop', story, ...options });

/** Gates the first of `rows` in the epic `shop`. */
export const gateOf = (rows, options = {}) => gateTree(epicTree('shop', rows, options));

/** The pass, else the reason, else `done`. */
export const outcome = ({ result }) => result.pass ?? result.reason ?? result.decision;
