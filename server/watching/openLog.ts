import { pino, destination, stdTimeFunctions, type Logger } from 'pino';
import { isShared, type Settings } from '../Settings';
import { traceOf } from './traceOf';

/** JSON lines on stderr. A server for one person says only what went wrong. */
export function openLog(settings: Settings): Logger {
  return pino(
    {
      level: settings.logLevel ?? (isShared(settings) ? 'info' : 'warn'),
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { error: traceOf },
    },
    destination({ dest: 2, sync: true }),
  );
}
