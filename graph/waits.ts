import { EventEmitter } from 'node:events';

/** Says why work is held up, to a command that has someone to tell. */
export const waits = new EventEmitter<{ wait: [reason: string] }>();
