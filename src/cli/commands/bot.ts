import type { Command } from 'commander';
import { addCommand } from '../command.js';

export function addBotCommand(program: Command): void {
  addCommand<{ setup?: boolean }>(program, {
    usage: 'bot',
    summary: 'Serve the GitHub App that answers /converge and /epic comments',
    details: 'It is optional: the workflows that `epicycle init` writes answer comments with no server.',
    flags: { '--setup': 'register a new GitHub App in the browser, and write its credentials to .env' },
    examples: [
      'WEBHOOK_PROXY_URL=https://bot.example.com/api/github/webhooks epicycle bot --setup',
      'APP_ID=123 PRIVATE_KEY_PATH=app.pem WEBHOOK_SECRET=... PORT=3000 epicycle bot',
    ],
    exitCodes: {
      0: 'a signal stopped it, and its work is finished',
      74: 'it cannot listen on the port',
      78: 'an environment variable is missing or wrong',
    },
    load: async () => (await import('../../bot/run-bot.js')).runBot,
  });
}
