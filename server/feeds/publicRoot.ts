import type { Request } from 'express';

/**
 * The server's URL as the client sees it, from what a proxy says. Anyone can send these headers,
 * but they change only the links in the sender's own reply, which is not cached.
 */
export function publicRoot(request: Request): string {
  const nearestClient = (header: string): string | undefined => request.get(header)?.split(',')[0]!.trim();
  const forwarded = (name: string): string | undefined =>
    new RegExp(`(?:^|;)\\s*${name}="?([^";]+)`, 'i').exec(nearestClient('Forwarded') ?? '')?.[1] ??
    nearestClient(`X-Forwarded-${name}`);
  const own = `http://${request.get('Host')}`;
  const url = URL.parse(
    `${forwarded('proto') === 'https' ? 'https' : 'http'}://${forwarded('host') ?? request.get('Host')}`,
  );
  if (!url) return own;
  url.port ||= nearestClient('X-Forwarded-Port') ?? '';
  url.pathname = nearestClient('X-Forwarded-Prefix') ?? '';
  return url.origin + url.pathname.replace(/\/$/, '');
}
