import type { IncomingMessage, ServerResponse } from 'node:http';
export interface BotMiddleware {
    /** Takes a webhook delivery, best before any body parser. For any other path it calls `next`, and resolves to false. */
    (request: IncomingMessage, response: ServerResponse, next?: () => void): Promise<boolean>;
    /** Deliveries are answered before their work is done. Await this before the process ends. */
    idle(): Promise<void>;
}
/** The bot, for a server of your own. It reads the variables that `epicycle bot` does. */
export declare function createBotMiddleware(env?: Record<string, string | undefined>): Promise<BotMiddleware>;
