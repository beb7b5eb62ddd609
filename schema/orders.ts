import { Field, InputType } from 'type-graphql';
import { registerEnum } from './registerEnum';

/** Each value is a property of the node. */
export enum ContractOrderField {
  SOURCE = 'source',
  TITLE = 'title',
  CONTRACT_TYPE = 'contractType',
  TYPE_CONFIDENCE = 'typeConfidence',
  FIRST_PARTY = 'firstParty',
  AGREEMENT_DATE = 'agreementDate',
  EFFECTIVE_DATE = 'effectiveDate',
  TERMINATION_DATE = 'terminationDate',
  GOVERNING_LAW = 'governingLaw',
  ROLE = 'role',
  SALARY_CURRENCY = 'salaryCurrency',
  YEARLY_SALARY = 'yearlySalary',
}

registerEnum(
  'ContractOrderField',
  ContractOrderField,
  'What contracts can be ordered by. In texts, capitals come first.',
  {
    SOURCE: 'Its source.',
    TITLE: 'Its title.',
    CONTRACT_TYPE: "Its type's name.",
    TYPE_CONFIDENCE: 'The confidence in its type.',
    FIRST_PARTY: 'The first party that it names, as it spells it.',
    AGREEMENT_DATE: 'Its agreement date.',
    EFFECTIVE_DATE: 'Its effective date.',
    TERMINATION_DATE: 'Its termination date.',
    GOVERNING_LAW: 'Its governing law.',
    ROLE: 'The job that it is about.',
    SALARY_CURRENCY: "Its salary's currency.",
    YEARLY_SALARY: 'Its salary for a year. Currencies are not converted: filter or order by currency first.',
  },
);

@InputType({ description: 'One key of an order. Contracts without a value come last, in either direction.' })
export class ContractOrder {
  @Field(() => ContractOrderField, { description: 'What to order by.' })
  field!: ContractOrderField;

  @Field(() => Boolean, { nullable: true, defaultValue: false, description: 'The latest or largest first.' })
  descending?: boolean | null;
}

export enum ReportOrderField {
  SOURCE = 'source',
  TITLE = 'title',
  PUBLISHED_ON = 'publishedOn',
  PUBLISHER = 'publisher',
  ISSUER = 'issuer',
}

registerEnum('ReportOrderField', ReportOrderField, 'What reports can be ordered by. In texts, capitals come first.', {
  SOURCE: 'Its source.',
  TITLE: 'Its headline.',
  PUBLISHED_ON: 'Its date.',
  PUBLISHER: 'Its publisher.',
  ISSUER: 'Whose annual or quarterly report it is.',
});

@InputType({ description: 'One key of an order. Reports without a value come last, in either direction.' })
export class ReportOrder {
  @Field(() => ReportOrderField, { description: 'What to order by.' })
  field!: ReportOrderField;

  @Field(() => Boolean, { nullable: true, defaultValue: false, description: 'The latest first.' })
  descending?: boolean | null;
}
