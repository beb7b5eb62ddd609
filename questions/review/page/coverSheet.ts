import type { Passage, Review } from '../Review';
import { facts } from './facts';
import { markup, type Markup } from './markup';
import { citeOf, excerpt, percent, shortened } from './phrasing';

/** As many as fit on one page. The rest are marked in the text. */
const ROOM = { obligations: 5, rarest: 4, deviations: 2, missing: 8, slips: 3, warnings: 2 };

export function coverSheet(review: Review, name: string): Markup {
  const { title, contractType, isAmendment, basis, warnings, rarestClauses, deviations, missingClauses, slips } =
    review;
  const rare = rarestClauses.filter(({ isRare }) => isRare).length;
  return markup`<section class="cover">
<header>
<p class="eyebrow">Contract review</p>
<h1>${excerpt(title ?? name, 110)}</h1>
<p class="basis">${excerpt(name, 80)} · ${contractType ?? 'type unknown'}${isAmendment && ' · amendment'}<br>${basis.description}</p>
${warnings.slice(0, ROOM.warnings).map((warning) => markup`<p class="warning">${excerpt(warning, 200)}</p>`)}
${warnings.length > ROOM.warnings && markup`<p class="warning"><a href="#warnings">More warnings</a> stand before the text.</p>`}
</header>
${facts(review)}
<h2>Key obligations</h2>
${listed(review.keyObligations, ROOM.obligations, 'obligation', 'None found.', ({ summary, deadline }) => {
  const said = excerpt(summary, deadline ? 90 : 125);
  return markup`<q>${said}</q>${deadline && !said.includes(deadline) && markup` <span class="why">${excerpt(deadline, 40)}</span>`}`;
})}
<h2>Rarest clauses <small>${rare > 0 ? `${rare} rare` : rarestClauses.length > 0 && 'none scores as rare; these come nearest'}</small></h2>
${listed(rarestClauses, ROOM.rarest, 'rare', 'Nothing in it could be scored.', (clause) => {
  const count = basis.peerCount > 0 && ` · ${clause.alikeCount} of ${basis.peerCount} peers say something like this`;
  return markup`<q class="${!clause.isRare && 'lesser'}">${excerpt(clause.text, 215)}</q> <span class="why">Rarity ${clause.rarity.toFixed(2)}${count}</span>`;
})}
<h2>Deviations from usual wording <small>${deviations.length || null}</small></h2>
${listed(
  deviations,
  ROOM.deviations,
  'deviation',
  'None found.',
  ({ text, usual, summary }) =>
    markup`<q>${excerpt(text, 50)}</q> where most have <q>${excerpt(usual, 60)}</q>. <span class="why">${summary}</span>`,
)}
<h2>Missing clauses <small>${missingClauses.length || null}</small></h2>
<p class="topics">${missingClauses
    .slice(0, ROOM.missing)
    .map(
      ({ topic, peerShare }) =>
        markup`<a href="#missing">${topic} <span class="why">${percent(peerShare)} have it</span></a>`,
    )}${
    missingClauses.length > ROOM.missing &&
    markup`<a href="#missing">and ${missingClauses.length - ROOM.missing} more</a>`
  }${missingClauses.length === 0 && markup`<span class="none">${isAmendment ? 'Not checked in an amendment.' : 'None found.'}</span>`}</p>
<h2>Drafting slips <small>${slips.length || null}</small></h2>
${listed(slips, ROOM.slips, 'slip', 'None found.', ({ message }) => markup`${excerpt(message, 120)}`)}
<footer>Made by Clausal with statistical models. It points to passages worth reading, and is not legal advice.</footer>
</section>`;
}

function listed<T extends Passage>(
  items: T[],
  room: number,
  kind: string,
  none: string,
  say: (item: T) => Markup,
): Markup {
  if (items.length === 0) return markup`<p class="none">${none}</p>`;
  const rows = items
    .slice(0, room)
    .map((item, i) => markup`<li><a href="#${kind}-${i}">${shortened(citeOf(item), 26)}</a><p>${say(item)}</p></li>`);
  const more = items.length > room && markup`<p class="more">And ${items.length - room} more, marked in the text.</p>`;
  return markup`<ol class="${kind}">${rows}</ol>${more}`;
}
