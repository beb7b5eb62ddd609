import escape from 'lodash/escape';

/**
 * It loads nothing, since the assets are behind the guard too. The form has no action, so it posts to the
 * page's own address, and the query and fragment that say where to go back to are kept.
 */
export function signInPage(problem?: string): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Sign in · Clausal</title>
    <link rel="icon" href="data:," />
    <style>
      body { margin: 0; font: 14px/1.45 system-ui, sans-serif; color: #1d2430; background: #f7f8f9 }
      form { display: grid; gap: 10px; max-width: 340px; margin: 18vh auto 0; padding: 24px; background: #fff; border: 1px solid #dde1e6; border-radius: 6px }
      h1 { margin: 0 0 6px; font: 600 22px Georgia, serif }
      p { margin: 0; color: #57616f }
      input, button { padding: 7px 10px; font: inherit; border: 1px solid #aab2bd; border-radius: 4px }
      button { color: #fff; background: #23548f; border-color: #23548f; cursor: pointer }
      [role='alert'] { padding: 6px 10px; color: #a12a22; background: #fbe9e7; border-radius: 4px }
    </style>
  </head>
  <body>
    <main>
      <form method="post">
        <h1>Sign in to Clausal</h1>
        <label for="key">API key</label>
        <input id="key" name="key" type="password" autocomplete="current-password" maxlength="1000" required autofocus />
        ${problem ? `<p role="alert">${escape(problem)}</p>` : ''}
        <button>Sign in</button>
        <p>Whoever runs this server makes a key with <code>clausal key add NAME</code>.</p>
      </form>
    </main>
  </body>
</html>
`;
}
