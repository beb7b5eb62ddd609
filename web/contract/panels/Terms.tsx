import sortBy from 'lodash/sortBy';
import { useState, type ReactNode } from 'react';
import { counted } from '../../parts/words';
import { Excerpt } from '../findings/Excerpt';
import { Jump } from '../text/Jump';
import type { Reading, Wording } from '../text/Reading';
import { Section } from './Section';
import { Some } from './Some';

export function Terms({ reading, definitions }: { reading: Reading; definitions: Wording['definitions'] }): ReactNode {
  const [sought, setSought] = useState('');
  const found = definitions.filter(({ term }) => term.toLowerCase().includes(sought.trim().toLowerCase()));
  return (
    <Section title="Defined terms" count={definitions.length}>
      {definitions.length > 0 && (
        <input
          type="search"
          aria-label="Find a term"
          placeholder="Find a term"
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      <Some
        of={sortBy(found, ({ term }) => term.toLowerCase())}
        first={40}
        none={definitions.length > 0 ? 'No term has those letters. Try fewer.' : 'It defines no terms.'}
      >
        {(definition) => (
          <>
            <p className="row">
              <Jump to={definition} className="grow">
                {definition.term}
              </Jump>
              <span className="muted">{counted(definition.uses.length, 'use')}</span>
            </p>
            <Excerpt reading={reading} of={definition} />
          </>
        )}
      </Some>
    </Section>
  );
}
