import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCommand, SUBCOMMANDS } from '../../src/automation/comments/parse-command.js';
import { parseRunName, wipBranch } from '../../src/automation/runs/protocol.js';
import { runs } from '../support/seed.js';
import { workspace } from '../support/workspace.js';

const target = { epic: 'shop', story: '01' };

test.each([
  ['/converge ACCEPT', { name: 'converge', target: undefined, fresh: false, accept: true }],
  ['/converge', { name: 'converge', target: undefined, fresh: false, note: '' }],
  [
    '/Converge  shop\u00A001 FRESH MAX_CYCLES=2 \r\n\r\nKeep it\r\nsmall\r\n',
    { target, maxCycles: 2, fresh: true, note: 'Keep it\nsmall' },
  ],
  ['/converge `shop` “my story.md”', { target: { epic: 'shop', story: 'my story.md' } }],
  ['/converge shop/01', { target }],
  ['/epic answer  Use "cents".\n\nRound down.', { name: 'answer', text: 'Use "cents".\n\nRound down.' }],
  ['/epic answer\nOn the next line', { name: 'answer', text: 'On the next line' }],
  ['/epic APPLY\nThanks!', { name: 'apply', target: undefined }],
  ['/epic summarise 61', { name: 'summarize', text: '61' }],
  ['/epic status', { name: 'status', text: '' }],
  ['/epic', { name: 'help' }],
])('%j is read', (body, command) => {
  expect(parseCommand(body)).toMatchObject(command);
});

test.each([
  '',
  'Try /converge',
  '> /converge',
  '```\n/converge\n```',
  '`/converge`',
  '    /converge',
  'Hi\n/converge',
  '/convergence',
  '/epic-story-prose shop 01',
  '/epics',
])('%j is no command', (body) => {
  expect(parseCommand(body)).toBeUndefined();
});

test.each([
  ['/converge fresh', 'FRESH is written in capitals'],
  ['/converge shop 01 please hurry', 'A note goes on the lines below'],
  ['/converge shop 01 fresh', 'capitals'],
  ['/converge shop 01 accept', 'ACCEPT is written in capitals'],
  ['/converge shop 01 WORKTREE="a=../b"', "the runner's checkout is the worktree"],
  ['/converge MAX_CYCLES=0', 'from 1 to 50'],
  ['/converge MAX_CYCLES=1e1', 'from 1 to 50'],
  ['/converge MAX_CYCLES=1 MAX_CYCLES=2', 'twice'],
  ['/epic aply', 'Did you mean /epic apply?'],
  ['/epic converge', 'Did you mean /converge?'],
  ['/epic constructor', 'is not a command'],
  ['/epic answer', '/epic answer <text>'],
  ['/epic sync now', '/epic sync'],
])('%s is a mistake, and says which', (body, problem) => {
  expect(parseCommand(body)).toEqual({ name: 'help', problem: expect.stringContaining(problem) });
});

const PIECES = [
  '/converge',
  '/epic',
  ...Object.keys(SUBCOMMANDS),
  ' ',
  ' ',
  '\n',
  '\r',
  '"',
  "'",
  '`',
  '/',
  '../',
  'FRESH',
  'MAX_CYCLES=',
  '7',
  '51',
  '${{ x }}',
  '$(id)',
  '__proto__',
];
const noise = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 4 })), { maxLength: 12 })
  .map((pieces) => pieces.join(''));

test('whatever follows a command word, the result is a well-formed command', () => {
  const starts = fc.constantFrom('/converge ', '/epic ', ...Object.keys(SUBCOMMANDS).map((name) => `/epic ${name} `));
  fc.assert(
    fc.property(starts, noise, (start, rest) => {
      const command = parseCommand(start + rest);
      expect(['converge', ...Object.keys(SUBCOMMANDS)]).toContain(command.name);
      expect(command.maxCycles ?? 1).toSatisfy((cycles) => Number.isInteger(cycles) && cycles >= 1 && cycles <= 50);
      const [firstLine] = rest.replaceAll('\u200B', '').split(/[\r\n]/);
      for (const name of Object.values(command.target ?? {}))
        expect(name !== '' && firstLine.includes(name)).toBe(true);
      if (command.fresh) expect(firstLine).toContain('FRESH');
    }),
    runs(3000),
  );
});

test('no text is a command unless it starts as one, and no note changes the command above it', () => {
  fc.assert(
    fc.property(noise, (text) => {
      expect(parseCommand(`> ${text}`)).toBeUndefined();
      expect(parseCommand(`/converge shop 01\n${text}`)).toMatchObject({ target, fresh: false, maxCycles: undefined });
    }),
    runs(1000),
  );
});

test("a story's name cannot pose as the run's thread", () => {
  const story = 'x (thread 7, request 8)';
  expect(parseRunName(`Converge shop/${story} (thread none, request none)`)).toEqual({ epic: 'shop', story });
});

test.each(['a b', '..', '.hidden', 'x.lock', 'a@{b', 'end.', 'what?*[~^:\\'])(
  'git accepts the WIP branch of %j',
  (name) => {
    expect(workspace().git('check-ref-format', `refs/heads/${wipBranch({ epic: name, slug: name })}`)).toBe('');
  },
);

test.each([
  ['/epic-story-converge shop 01 FRESH\nA note', '/converge shop 01 FRESH\nA note'],
  ['/Epic-Story-PR shop 01', '/epic apply shop 01'],
])("the planning kit's %j is %j", (kits, ours) => {
  expect(parseCommand(kits)).toEqual(parseCommand(ours));
});
