/** Asks our server. If the sign-in has ended, the browser goes to sign in, and then comes back here. */
export async function fetchOwn(path: RequestInfo | URL, request: RequestInit = {}): Promise<Response> {
  const headers = new Headers(request.headers);
  // The server then sends no Basic challenge, which would open the browser's own dialog.
  headers.set('X-Requested-With', 'XMLHttpRequest');
  const response = await fetch(path, { ...request, headers });
  if (response.status !== 401) return response;
  location.assign(`/sign-in?next=${encodeURIComponent(location.pathname + location.search)}${location.hash}`);
  return new Promise(() => undefined);
}
