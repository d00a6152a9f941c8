// One random plan, written in each layout, and the ways in which editors and accidents change its files.
import fc from 'fast-check';
import { encode } from '../../src/base/encoding.js';
import {
  KIRO_SPEC,
  kiroRepository,
  OPENSPEC_CHANGE,
  openSpecRepository,
  SPEC_KIT_FEATURE,
  specKitRepository,
} from './fixtures-boxes.js';
import {
  BMAD_SPRINT,
  BMAD_STORIES,
  backlogRepository,
  bmadRepository,
  bmadStory,
  sprintFile,
} from './fixtures-fields.js';

export type Tree = Record<string, string>;

const title = fc
  .array(fc.constantFrom('Remove', 'ação', 'größe', 'café', 'an item', '結果'), { minLength: 1, maxLength: 3 })
  .map((words) => words.join(' '));

const story = fc.record({
  title,
  /** Each story has two boxes. */
  marks: fc.constantFrom('  ', 'x ', 'xx'),
  journal: fc.constantFrom(undefined, undefined, 'IN PROGRESS', 'IN REVIEW', 'BLOCKED'),
});

const STATUS_OF_MARKS = { '  ': 'TODO', 'x ': 'IN PROGRESS', xx: 'DONE' };
const BMAD_WORDS = { '  ': 'ready-for-dev', 'x ': 'in-progress', xx: 'done' };
const BACKLOG_WORDS = { '  ': 'To Do', 'x ': 'In Progress', xx: 'Done' };

const boxes = ({ marks, title }, label) => [...marks].map((mark, at) => `- [${mark}] ${label(at + 1)} ${title}\n`);

/** `write` gets the stories, each with its `number` from 1. */
const WRITERS = {
  openspec: {
    epic: 'add-wishlist',
    step: () => '1',
    write: ([only]) => ({
      ...openSpecRepository(),
      [`${OPENSPEC_CHANGE}/tasks.md`]: `## 1. Work\n\n${boxes(only, (at) => `1.${at}`).join('')}`,
    }),
  },
  'spec-kit': {
    epic: '001-wishlist',
    step: (number) => `${number}`,
    write(stories) {
      const phase = (each) =>
        `## Phase ${each.number}: ${each.title}\n\n${boxes(each, (at) => `T0${each.number}${at} [US1]`).join('')}\n`;
      return { ...specKitRepository(), [`${SPEC_KIT_FEATURE}/tasks.md`]: `# Tasks\n\n${stories.map(phase).join('')}` };
    },
  },
  kiro: {
    epic: 'wishlist',
    step: (number) => `${number}`,
    write(stories) {
      const subtasks = (each) => boxes(each, (at) => `${each.number}.${at}`).map((line) => `  ${line}`);
      const task = (each) =>
        `- [ ] ${each.number}. ${each.title}\n${subtasks(each).join('')}    - _Requirements: 1.2_\n\n`;
      return {
        ...kiroRepository(),
        [`${KIRO_SPEC}/tasks.md`]: `# Implementation Plan\n\n${stories.map(task).join('')}`,
      };
    },
  },
  bmad: {
    epic: 'epic-1',
    step: (number) => `1.${number}`,
    hasField: true,
    write(stories) {
      const text = ({ number, title, marks }) =>
        bmadStory({ step: `1.${number}`, title, mark: marks[1] }).replace(/- \[.\]/, `- [${marks[0]}]`);
      const statuses = stories.map(({ number, marks }) => [`1-${number}-work`, BMAD_WORDS[marks]]);
      const files = stories.map((each) => [`${BMAD_STORIES}/1-${each.number}-work.md`, text(each)]);
      return { [BMAD_SPRINT]: sprintFile(Object.fromEntries(statuses)), ...Object.fromEntries(files) };
    },
  },
  backlog: {
    epic: 'backlog',
    step: (number) => `TASK-${number}`,
    hasField: true,
    write: (stories) =>
      backlogRepository(
        stories.map(({ number, title, marks }) => ({
          id: `TASK-${number}`,
          title,
          marks,
          status: BACKLOG_WORDS[marks],
          dependencies: number > 1 ? [`TASK-${number - 1}`] : [],
        })),
      ),
  },
};

/** The settings and other files that a plan in each layout may have beside its tasks. */
export const SIDE_FILES: Record<string, Tree> = {
  openspec: {
    [`${OPENSPEC_CHANGE}/.openspec.yaml`]: 'schema: own\n',
    'openspec/schemas/own/schema.yaml':
      'name: own\nversion: 1\nartifacts:\n  - id: tasks\n    generates: "{tasks,more/**/*}.md"\n    description: Work\n    template: tasks.md\n',
  },
  'spec-kit': {
    '.specify/feature.json': JSON.stringify({ feature_directory: SPEC_KIT_FEATURE }),
    [`${SPEC_KIT_FEATURE}/checklists/requirements.md`]: '# Checklist\n\n- [x] CHK001 The scope is clear\n',
  },
  kiro: { [`${KIRO_SPEC}/spec.json`]: JSON.stringify({ approvals: { tasks: { approved: true } } }) },
  bmad: Object.fromEntries(Object.entries(bmadRepository()).filter(([path]) => !path.startsWith(BMAD_STORIES))),
  backlog: {
    'backlog.config.yml': 'project_name: Shop\nbacklog_directory: backlog\nstatuses: [To Do, In Progress, Done]\n',
    'backlog/milestones/m-1 - Launch.md': '---\nid: m-1\ntitle: "Launch"\n---\n',
  },
};

export const LAYOUTS = Object.keys(WRITERS);

function journalText(status: string) {
  const review = '- 2026-03-02T10:00:00Z Review\n  - **Decision:** request_changes\n  - **Key findings:** ação\n';
  return `# A story\n\n**Status:** ${status}\n\n## Locked Decisions\n\n- Keep the café list, because it is small.\n\n## Review Log\n\n${review}`;
}

/** A plan's files, and what they say of each story. */
export function randomPlan(layout: string) {
  const { epic, step, write, hasField } = WRITERS[layout];

  return fc.array(story, { minLength: 1, maxLength: layout === 'openspec' ? 1 : 4 }).map((drawn) => {
    const stories = drawn.map((each, index) => ({ ...each, number: index + 1, step: step(index + 1) }));
    const tree: Tree = write(stories);
    for (const { step, journal } of stories) {
      if (journal) tree[`.epicycle/stories/${epic}/${step}.md`] = journalText(journal);
    }

    const expected = stories.map(({ step, marks, journal }) => {
      const isClosedInTool = hasField && marks === 'xx';
      const status = isClosedInTool ? 'DONE' : (journal ?? STATUS_OF_MARKS[marks]);
      return { step, status, tasks: { done: marks.trim().length, total: 2 } };
    });
    return { epic, tree, expected };
  });
}

const RESAVINGS = [
  (text) =>
    text.replace(
      /^#{2,} (?:Accept|Review|Locked|Tasks|Description|Why|Dev|Requirements)[\w /]*$|\*\*[A-Z][a-z ]+:\*\*/gm,
      (label) => label.toUpperCase(),
    ),
  (text) => text.replaceAll(':**', '**:'),
  (text) => text.replace(/^(#+|-) /gm, '$1\u00A0'),
  (text) => text.normalize('NFD'),
  (text) => text.replaceAll('\n', '  \n'),
  (text) => text.trimEnd(),
  (text) => text.replaceAll('\n', '\r\n'),
];

/** A function that saves every file again, as another editor would. */
export const resaving = fc
  .tuple(fc.subarray(RESAVINGS), fc.constantFrom('utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be'))
  .map(([changes, encoding]) => (tree: Tree) => {
    const resave = (text: string) => encode({ text: changes.reduce((done, change) => change(done), text), encoding });
    return Object.fromEntries(Object.entries(tree).map(([path, text]) => [path, resave(text)]));
  });

const DECOYS = [
  '- [ ] 9. Decoy\n- [x] T099 Decoy\n- [ ] #9 Decoy',
  '## Phase 9: Decoy\n\n- [ ] T099 Decoy',
  'Status: DONE\n\n## Review Log\n\n- 2027-01-01 Review\n  - Decision: approve',
  '## Acceptance Criteria\n\n1. WHEN decoy THEN decoy',
  '## Implementation Notes',
  '### Requirement: Decoy\n\n#### Scenario: Decoy',
  '## Decisions\n\n**Decision:** Decoy.\n\n**Why:** Decoy.',
];
const HIDERS = [(text) => `\`\`\`md\n${text}\n\`\`\``, (text) => `~~~\n${text}\n~~~`, (text) => `<!--\n${text}\n-->`];

/** `tree` with a decoy hidden in a fence or a comment, above a heading or at the end of one of `paths`. */
export function withDecoy(tree: Tree, paths: string[]) {
  const places = paths.flatMap((path) =>
    [...tree[path].matchAll(/(?<=\n\n)(?=##)|$/g)].map(({ index }) => ({ path, index })),
  );

  return fc
    .tuple(fc.constantFrom(...places), fc.constantFrom(...DECOYS), fc.constantFrom(...HIDERS))
    .map(([{ path, index }, decoy, hide]) => ({
      other: { ...tree, [path]: `${tree[path].slice(0, index)}\n${hide(decoy)}\n\n${tree[path].slice(index)}` },
      isFenced: !hide(decoy).startsWith('<!--'),
    }));
}

const PIECES = [
  ...[
    '',
    '\n',
    '\n\n',
    '\r',
    '  ',
    '\t',
    '- ',
    '\n- [ ] ',
    '\n  - [x]* 1.1 ',
    '\n## ',
    '\n## Phase 1',
    '\n---\n',
    '\n```\n',
  ],
  ...[
    '<!--',
    '-->',
    ':',
    ': ',
    '"',
    "'",
    '[',
    ']',
    '{',
    '|',
    '>',
    '#',
    '*',
    '\\',
    '../',
    '/',
    '$&',
    '%',
    '\u0301',
    '\u2028',
  ],
  ...[
    '__proto__',
    'constructor',
    '99999999999',
    'TASK-1',
    '\nstatus: ',
    '\nid: ',
    '\nparent_task_id: TASK-1\n',
    '\nStatus: ',
  ],
  ...['\nmilestone: ', '\n  1-1-work: ', '\nschema: ', '\n<<<<<<< ours\n', '\n### Requirement: ', '**Decision:** '],
];

/** `tree` with a few stretches of its files replaced by pieces of markup. */
export function damaged(tree: Tree) {
  const edit = fc.tuple(fc.constantFrom(...Object.keys(tree)), fc.nat(2000), fc.nat(12), fc.constantFrom(...PIECES));

  return fc.array(edit, { minLength: 1, maxLength: 12 }).map((edits) => {
    const result = { ...tree };
    for (const [path, at, length, piece] of edits) {
      const from = at % (result[path].length + 1);
      result[path] = result[path].slice(0, from) + piece + result[path].slice(from + length);
    }
    return result;
  });
}
