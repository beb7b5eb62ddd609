import { FieldResolver, Resolver, Root } from 'type-graphql';
import { valueInWords, type Valued } from '../questions/review/valueInWords';
import { Element } from '../schema/passages';
import { ReviewedElement } from '../schema/review';
import { CurrentValue } from '../schema/term';

const IN_WORDS = { description: "Its value as a cover sheet shows it, or why it has none: '3 years', 'Redacted'." };

@Resolver(() => Element)
export class ElementInWordsResolver {
  @FieldResolver(() => String, IN_WORDS)
  inWords(@Root() element: Valued): string {
    return valueInWords(element);
  }
}

@Resolver(() => CurrentValue)
export class CurrentValueInWordsResolver {
  @FieldResolver(() => String, IN_WORDS)
  inWords(@Root() current: Valued): string {
    return valueInWords(current);
  }
}

@Resolver(() => ReviewedElement)
export class ReviewedElementInWordsResolver {
  @FieldResolver(() => String, IN_WORDS)
  inWords(@Root() element: Valued): string {
    return valueInWords(element);
  }
}
