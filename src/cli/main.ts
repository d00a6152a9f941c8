#!/usr/bin/env node
import { asEpicycleError, EXIT, formatError } from '../base/errors.js';
import { runCli } from './program.js';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early. That is no failure.
  if (error.code === 'EPIPE') return;
  process.stderr.write(`${formatError(asEpicycleError(error, 'standard output'))}\n`);
  process.once('exit', () => {
    process.exitCode = EXIT.io;
  });
});

process.exitCode = await runCli(process.argv.slice(2));
