import { readFileSync } from 'node:fs';
import { dirname, join, win32 } from 'node:path';
import once from 'lodash/once';
import type { Review } from '../Review';
import { coverSheet } from './coverSheet';
import { markedText } from './markedText';
import { Markup, markup } from './markup';
import { citeOf, excerpt, percent } from './phrasing';

const style = once(
  () => new Markup(readFileSync(join(dirname(require.resolve('clausal/package.json')), 'web/review.css'), 'utf8')),
);

/** One HTML file that needs nothing else, runs no script, and names no folder and no other contract. */
export function reviewPage(review: Review): string {
  const name = win32.basename(review.source);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Review: ${excerpt(review.title ?? name, 110)}</title>
<style>${style()}</style>
</head>
<body>
<main>
${coverSheet(review, name)}
${answers(review)}
<section class="contract">
<h2>The contract</h2>
<p class="legend"><mark class="rare">Rare term</mark> <mark class="uncommon">Uncommon</mark> <mark class="templated">Key fact</mark>
<mark class="deviation">Deviation</mark> <mark class="slip">Slip</mark> <mark class="obligation">Obligation</mark> ${review.answers.length > 0 && markup`<mark class="answer">Answer</mark>`}
<span>Boilerplate</span></p>
<div id="warnings">${review.warnings.map((warning) => markup`<p class="warning">${warning}</p>`)}</div>
${markedText(review)}
</section>
${missing(review)}
</main>
</body>
</html>
`.source;
}

function answers({ answers }: Review): Markup | false {
  const each = answers.map(({ question, hits }, q) => {
    const rows = hits.map(
      (hit, i) =>
        markup`<li><a href="#answer-${q}-${i}">${citeOf(hit)}</a><p><q>${excerpt(hit.text, 600)}</q></p></li>`,
    );
    return markup`<h3>${q + 1}. ${question}</h3>${hits.length > 0 ? markup`<ol>${rows}</ol>` : markup`<p class="none">No passage deals with it.</p>`}`;
  });
  return (
    each.length > 0 &&
    markup`<section><h2>Questions <small>the passages that come nearest</small></h2>${each}</section>`
  );
}

function missing({ missingClauses }: Review): Markup | false {
  const each = missingClauses.map(({ topic, peerShare, peerCount, example }) => {
    const whose = peerCount > 0 ? `its ${peerCount} peers` : 'public contracts';
    return markup`<h3>${topic} <small>${percent(peerShare)} of ${whose} deal with it</small></h3>${
      example && markup`<p class="example">For example: <q>${excerpt(example, 600)}</q></p>`
    }`;
  });
  return each.length > 0 && markup`<section id="missing"><h2>Missing clauses</h2>${each}</section>`;
}
