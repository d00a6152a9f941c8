// Runs every file in cases/, or those named as arguments, and prints one table.
// A case's default export returns rows of { work, measured, limit, unit }, or { work, skipped } with the reason.
// A row with no limit is only a figure.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { buildBundles } from '../scripts/build-bundles.mjs';
import { DIST } from './harness.mjs';

const wanted = process.argv.slice(2);
const known = readdirSync(new URL('cases', import.meta.url)).map((file) => file.replace(/\.mjs$/, ''));
const unknown = wanted.filter((name) => !known.includes(name));
if (unknown.length > 0) throw new Error(`No case named ${unknown.join(', ')}. The cases are ${known.join(', ')}.`);

process.setMaxListeners(0);
await buildBundles(DIST);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Work | Measured | At most | Target |\n|---|--:|--:|---|');
for (const name of wanted.length > 0 ? wanted : known) {
  const { default: measure } = await import(`./cases/${name}.mjs`);
  for (const { work, measured, limit, unit, skipped } of await measure()) {
    if (skipped) {
      console.log(`| ${work} | | | not run: ${skipped} |`);
      continue;
    }
    if (limit === undefined) {
      console.log(`| ${work} | ${Number(measured.toPrecision(3))} ${unit} | | |`);
      continue;
    }
    const met = measured <= limit;
    if (!met) process.exitCode = 1;
    console.log(
      `| ${work} | ${Number(measured.toPrecision(3))} ${unit} | ${limit} ${unit} | ${met ? 'met' : 'MISSED'} |`,
    );
  }
}
