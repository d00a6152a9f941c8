import { expect, test } from 'vitest';
import { findCommand } from '../../src/process/find-command.js';
import { workspace } from '../support/workspace.js';

/** The last lines of the shims that npm writes for a script and for a binary. */
const scriptShim = (target) =>
  `@ECHO off\r\nIF EXIST "%dp0%\\node.exe" (\r\n)\r\nendLocal & "%_prog%"  "%dp0%\\${target}" %*\r\n`;
const binaryShim = (target) => `@ECHO off\r\nCALL :find_dp0\r\n"%dp0%\\${target}"   %*\r\n`;

test('on Windows, a .cmd shim is followed to its target, which needs no shell', () => {
  const { root, path } = workspace({
    'codex.cmd': scriptShim('node_modules\\codex\\bin\\codex.js'),
    'node_modules/codex/bin/codex.js': '',
    'claude.cmd': binaryShim('node_modules\\claude\\claude.exe'),
    'node_modules/claude/claude.exe': '',
    'copilot.exe': '',
    'gemini.cmd': scriptShim('node_modules\\gone.js'),
    opencode: '#!/bin/sh\n',
  });
  const find = (name) => findCommand(name, { Path: root }, 'win32');

  expect(find('codex')).toEqual([process.execPath, path('node_modules/codex/bin/codex.js')]);
  expect(find('claude')).toEqual([path('node_modules/claude/claude.exe')]);
  expect(find('copilot')).toEqual([path('copilot.exe')]);
  expect([find('gemini'), find('opencode')]).toEqual([undefined, undefined]);
});
