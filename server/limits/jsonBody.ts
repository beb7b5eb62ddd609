import express, { type RequestHandler } from 'express';
import { Refusal } from '../Refusal';
import { MOST_BODY_BYTES, MOST_BODY_VALUES } from './limits';

const [QUOTE, BACKSLASH, COMMA, BRACE, BRACKET] = Buffer.from('"\\,{[');

const MESSAGES: Partial<Record<string, string>> = {
  'entity.parse.failed': 'The request is not valid JSON.',
  'entity.too.large': `The request is larger than ${MOST_BODY_BYTES / 1e6} MB. Send fewer documents at a time.`,
};

export function jsonBody(): RequestHandler {
  const parse = express.json({ limit: MOST_BODY_BYTES, verify: (_in, _out, body, charset) => check(body, charset) });
  return (request, response, next) =>
    parse(request, response, (error?: { type?: string; status: number }) => {
      request.body ??= {};
      const message = MESSAGES[error?.type ?? ''];
      next(message ? new Refusal(message, error!.status) : error);
    });
}

/** Parsed, a body of empty objects would take twenty times its size. */
function check(body: Buffer, charset: string): void {
  if (charset !== 'utf-8') throw new Refusal('Send the request as UTF-8.', 415);
  if (valuesIn(body) > MOST_BODY_VALUES)
    throw new Refusal(
      `The request has more than ${MOST_BODY_VALUES.toLocaleString('en')} JSON values. Send it in parts.`,
      413,
    );
}

/** Those within its objects and lists, where an empty one counts as holding one. */
export function valuesIn(json: Buffer): number {
  let [values, quoted] = [0, false];
  for (let i = 0; i < json.length; i++) {
    const byte = json[i];
    if (byte === QUOTE) quoted = !quoted;
    else if (byte === BACKSLASH) i++;
    else if (!quoted && (byte === COMMA || byte === BRACE || byte === BRACKET)) values++;
  }
  return values;
}
