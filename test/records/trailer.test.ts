import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { redactSecrets } from '../../src/base/secrets.js';
import type { RunEssentials } from '../../src/engine/records/record.js';
import { formatTrailer, readTrailers } from '../../src/engine/records/trailer.js';
import { essentialsOfTrailer, evidenceFromTrailers, newestTrailer } from '../../src/engine/records/trailer-evidence.js';
import { STOP_REASONS } from '../../src/engine/stops.js';
import { runs } from '../support/seed.js';

const idOf = (text: string) => createHash('sha1').update(text).digest('hex');
const file = (path: string, text: string | null = path) => ({ path, id: text === null ? null : idOf(text) });
const STORY = { root: '.', epic: 'checkout', step: '2', slug: 'coupon-codes' };
const FILES = ['src/cart.js', 'src/coupon.js', 'test/coupon.test.js', 'docs/coupons.md', 'README.md'].map((path) =>
  file(path),
);
const RUN: RunEssentials = {
  id: '20260105-101500-k3f9',
  startedAt: '2026-01-05T10:15:00.000Z',
  epic: 'checkout',
  step: '2',
  slug: 'coupon-codes',
  reason: 'APPROVED',
  approved: true,
  doubtsDone: false,
  decisions: ['AAAAAAbbbbbb', 'CCCCCCdddddd'],
  files: FILES,
  oversteps: [],
};
const STOPPED = { id: 'later', startedAt: '2026-01-06T00:00:00.000Z', reason: 'MAX_CYCLES', approved: false } as const;

const line = (changes: Partial<RunEssentials> = {}, root = '.') => formatTrailer({ ...RUN, ...changes }, { root });
const newest = (...lines: string[]) => newestTrailer(readTrailers(lines.join('\n\n')), STORY);

async function changedSince(text: string, files, { root = '.', changed = [] as string[] } = {}) {
  const evidence = await evidenceFromTrailers(readTrailers(text), { ...STORY, root }, { files, changed });
  return evidence.run?.changedSince;
}

describe('the line', () => {
  test('keeps its stored form, and is short for a usual story', () => {
    expect(line()).toMatchInlineSnapshot(
      `"Epicycle-Run: checkout/2/coupon-codes APPROVED 20260105-101500-k3f9 v1 t=mk1082w0 ok d=AAAAAAbbbbbb,CCCCCCdddddd f=3E_uol4fQ,eQ7I_uKyj,szVjBjsmg,xTz9dpiJ_,yNxJ_Kff1 sum=m8HF"`,
    );
    expect(line().length).toBeLessThan(200);
  });

  test('passes through a shell and through git unchanged', () => {
    const text = line({ epic: 'a "$(b)" `c` !d \\', slug: 'größe\n#1 @all' }, "my app's/x");
    const script = `printf 'Subject\\n\\n%s\\n' "${text}" | git interpret-trailers --parse`;

    expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`${text}\n`);
  });

  test('gives back whatever was put in', () => {
    const word = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 });
    const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 });
    const mark = fc.record({ kind: fc.constantFrom('file', 'entry', 'plan'), target: word, value: word });
    const anyRun = fc.record({
      id: word,
      startedAt: fc.integer({ min: 0, max: 4e12 }).map((time) => new Date(time).toISOString()),
      epic: word,
      step: word,
      slug: word,
      reason: fc.constantFrom(...STOP_REASONS),
      approved: fc.boolean(),
      doubtsDone: fc.boolean(),
      decisions: fc.option(few(fc.stringMatching(/^[\w-]{12}$/))),
      files: few(word.map((name) => file(`src/x${name}x`))),
      oversteps: few(
        fc.record({ runId: word, pass: fc.nat(), who: word, what: word, paths: few(word), marks: few(mark) }),
      ),
    });
    const checks = few(fc.record({ path: word, kind: fc.constantFrom('deleted', 'skip-added'), detail: word }));

    const property = fc.property(anyRun, checks, fc.constantFrom('.', 'apps/my shop'), (run, checks, root) => {
      const text = formatTrailer(run, { root, checks });
      const trailers = readTrailers(`Subject\n\n${text}\n`);

      expect(text).toMatch(/^Epicycle-Run: [\w .,%/+=-]+$/);
      expect(redactSecrets(text)).toBe(text);
      expect(trailers.map(essentialsOfTrailer)).toEqual([{ ...run, files: [] }]);
      expect(trailers[0]).toMatchObject({ root, checks, checksLeftOut: 0, damaged: false });
    });
    fc.assert(property, runs(300));
  });

  test('counts the changed checks that it has no room for', () => {
    const checks = Array.from({ length: 25 }, (_, n) => ({ path: `t${n}.js`, kind: 'deleted' as const, detail: '' }));

    expect(newest(formatTrailer(RUN, { root: '', checks }))).toMatchObject({
      checks: checks.slice(0, 20),
      checksLeftOut: 5,
    });
  });
});

describe('reading', () => {
  test('finds each trailer of a squash commit, also indented, wrapped or with CRLF', () => {
    const wrapped = line({ id: 'c' }).replace(' d=', '\nd=');
    const message = `Coupons (#4)\r\n\r\n* one\r\n\r\n${line({ id: 'a' })}\r\nSigned-off-by: x\n\n    ${line({ id: 'b' })}\n${wrapped}`;

    expect(readTrailers(message).map(({ id, damaged }) => `${id} ${damaged}`)).toEqual([
      'a false',
      'b false',
      'c false',
    ]);
  });

  test('ignores a trailer inside a subject, and one that names no story', () => {
    expect(readTrailers(`checkout/x: ${line()}\n\n* ${line()}\n\nEpicycle-Run: yes\n\nEpicycle-Run: %/%`)).toEqual([]);
  });

  test('never reads an approval from a line that was cut or edited', () => {
    const text = line();
    for (let at = 'Epicycle-Run: checkout/2/'.length; at < text.length; at += 1) {
      expect(newest(text, text.slice(0, at))).toMatchObject({ approved: false, damaged: true });
      expect(readTrailers(`${text.slice(0, at)}§${text.slice(at + 1)}`).filter(({ approved }) => approved)).toEqual([]);
    }
  });

  test('reads a stopped run as no approval, and never fails, however its words are moved, dropped or replaced', () => {
    const words = line(STOPPED).split(' ');
    const stray = fc.constantFrom(
      'ok',
      'APPROVED',
      '%',
      'o=AAAA',
      'c=9,%',
      't=',
      'in=%ff',
      'sum=',
      '\n\n',
      '__proto__=1',
    );
    const message = fc.array(fc.oneof(fc.constantFrom(...words), stray), { maxLength: 12 });

    const property = fc.property(message, (mixed) => {
      const trailers = readTrailers(`${words.slice(0, 2).join(' ')} ${mixed.join(' ')}`);
      expect(trailers.map(essentialsOfTrailer)).toMatchObject(trailers.map(() => ({ approved: false })));
    });
    fc.assert(property, runs(200));
  });

  test('takes the run that started last, and a damaged trailer only until a sound one follows', () => {
    expect(newest(line(STOPPED), line())?.id).toBe('later');
    expect(newest(line().replace(' v1 ', ' v2 '), line())?.approved).toBe(true);
    expect(newest(line(), line().replace(' v1 ', ' v2 '))?.approved).toBe(false);
  });

  test('keeps stories and projects apart, and follows a story that was renumbered', () => {
    expect(newest(line({}, 'apps/shop'), line({ epic: 'other' }), line({ slug: 'other' }))).toBeUndefined();
    expect(newest(line({ step: '3' }))?.approved).toBe(true);
  });
});

describe('evidence', () => {
  test('names the files that were edited, deleted or brought back', async () => {
    const text = line({ files: [file('a.js'), file('b.js'), file('c.js'), file('d.js', null), file('e.js', null)] });

    expect(await changedSince(text, [file('a.js'), file('b.js'), file('c.js'), file('other.js')])).toEqual([]);
    expect(await changedSince(text, [file('a.js', 'new'), file('b.js', null), file('d.js')])).toEqual([
      'a.js',
      'b.js',
      'd.js',
      '1 file that is gone',
    ]);
  });

  test("places a worktree's file at its home below the root, and leaves out another repository's", async () => {
    const text = line(
      { files: [{ ...file('../../../wt/a.js', 'a'), home: 'a.js' }, file('../../../api/b.js')] },
      'apps/shop',
    );

    expect(await changedSince(text, [file('apps/shop/a.js', 'a')], { root: 'apps/shop' })).toEqual([]);
    expect(await changedSince(text, [file('apps/shop/a.js', 'b')], { root: 'apps/shop' })).toEqual(['a.js']);
  });

  test('compares a story of very many files as a whole', async () => {
    const files = Array.from({ length: 500 }, (_, n) => file(`src/${n}.js`));
    const changed = files.map(({ path }) => path);
    const text = line({ files });

    expect(text.length).toBeLessThan(200);
    expect(await changedSince(text, [...files, file('other.js')], { changed })).toEqual([]);
    expect(await changedSince(text, [file('src/0.js', 'new'), ...files.slice(1)], { changed })).toEqual([
      'some of its 500 files',
    ]);
  });

  test("knows that another story's run wrote to the Review Log, until that is undone or accepted", async () => {
    const marks = [{ kind: 'reviews' as const, target: 'checkout/2', value: 'x' }];
    const oversteps = [{ runId: 'r1', pass: 1, who: 'claim in cycle 1', what: 'approved it', paths: [], marks }];
    const tampering = line({ step: '1', slug: 'cart', oversteps });
    const accepted = line({ step: '1', slug: 'cart', ...STOPPED });
    const tamperedBy = async (text: string, stands?) =>
      (await evidenceFromTrailers(readTrailers(text), STORY, { files: [], changed: [] }, stands)).tamperedBy;

    expect(await tamperedBy(tampering)).toBe('r1');
    expect(await tamperedBy(tampering, () => false)).toBeUndefined();
    expect(await tamperedBy(`${tampering}\n${accepted}`)).toBeUndefined();
  });
});
