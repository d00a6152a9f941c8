import { inPlace } from '../../base/errors.js';
import { count } from '../../base/text.js';
import { type Checked, doctor } from '../../setup/doctor.js';
import type { Handler } from '../command.js';
import { type Colors, printable } from '../terminal.js';

const STATUS_WIDTH = 'warning  '.length;
const CHECK_WIDTH = 'workflows  '.length;

function describe({ check, status, message, fix, file, line }: Checked, colors: Colors): string {
  const paint = { ok: colors.green, warning: colors.yellow, failed: colors.red }[status];
  const text = printable([message + inPlace(file, line), ...(fix ? [fix] : [])].join('\n'));
  const indent = ' '.repeat(STATUS_WIDTH + CHECK_WIDTH);
  return paint(status.padEnd(STATUS_WIDTH)) + check.padEnd(CHECK_WIDTH) + text.replaceAll('\n', `\n${indent}`);
}

export const doctorHandler: Handler<object> = async ({ root, colors, print }) => {
  const checks = await doctor(root);
  const total = (status: Checked['status']): number => checks.filter((check) => check.status === status).length;
  print({ ok: total('failed') === 0, checks }, () => {
    const lines = checks.map((check) => describe(check, colors));
    return `${lines.join('\n')}\n\n${count(total('failed'), 'failure')}, ${count(total('warning'), 'warning')}`;
  });
  return total('failed') > 0 ? 1 : 0;
};
