import { expect, test } from 'vitest';
import { nameFromTitle } from '../../src/automation/plans/idea.js';
import { visibleText } from '../../src/automation/plans/visible-text.js';

const inTags = (text: string) => [...text].map((sign) => String.fromCodePoint(0xe0000 + sign.charCodeAt(0))).join('');

test.each([
  'Shown <!-- secret --> too',
  'Shown\n\n<!--\n\nsecret',
  'Shown\n\n<div>\n<!--\n\nsecret\n\n-->',
  'Shown\n\n<div title="\n\nsecret\n\n<div ">',
  'Shown <a title="a > secret" href=x>link</a>',
  'Shown <img alt="secret" src="x.png">',
  'Shown ![secret](secret.png "secret")',
  'Shown [link](https://example.com/secret "secret")',
  'Shown [link][secret]\n\n[secret]: https://example.com',
  'Shown\n\n[//]: # (secret)',
  'Shown\n\n> - [x]:\n>   <y>\n>   "secret"',
  'Shown\n\n[^note]: A secret here',
  'Shown <span hidden>a <span>b</span> secret</span>',
  'Shown <svg>secret</svg> <video>secret</video>',
  'Shown <?secret?> <!DOCTYPE secret> <![CDATA[secret]]>',
  'Shown\n\n```js secret\ncode\n```',
  'Shown\n\n```mermaid\ngraph LR\n%% secret\n```',
  'Shown $\\phantom{secret}$ and $1\\hphantom{secret}$',
  '| Shown |\n|---|\n| a | secret |',
  `Shown${inTags('secret')}\u200B\u202E\u2066\uFE0F\u00AD\u3164`,
  'Shown &#xE0073;&#8203;\n\n<p>&#xE0073;</p>',
])('what does not render is left out of %j', (text) => {
  expect(visibleText(text)).toContain('Shown');
  expect(visibleText(text)).not.toMatch(/secret|&#|[^\n -~]/);
});

test.each([
  '## Goal\n\nA coupon takes $5 or 10% off, up to $50.',
  'Set $price to 90% of $total.',
  'It is **bold**, _slanted_ or ~~dropped~~.',
  '- [x] One\n- Two\n   1. Nested',
  'Use `<!-- this -->` and see https://example.com/a',
  '```\n<!-- code -->\n[a]: b\n```',
  '> Größe, 割引 and 🎁',
  '| A | B |\n| --- | --- |\n| 1 | 2 |',
])('what renders is kept in %j', (text) => {
  expect(visibleText(text)).toBe(text);
});

test('folded text is kept, since a click shows it', () => {
  expect(visibleText('<details><summary>Log</summary>\n\nIt failed.\n\n</details>')).toBe('Log\n\nIt failed.');
});

test.each([
  ['[Feature]: Add coupons to the cart!', 'add-coupons-cart'],
  ["feat(cart): Café owner's discounts", 'cafe-owners-discounts'],
  ['One two three four five six', 'one-two-three-four-five'],
  ['2FA login', 'issue-7-2fa-login'],
  ['割引', 'issue-7'],
  ['../'.repeat(5) + 'x'.repeat(60), 'issue-7'],
])('the title %j gives the name %s', (title, name) => {
  expect(nameFromTitle(title, 7)).toBe(name);
});
