import uniqBy from 'lodash/uniqBy';

export const ORDER_BY = { nullable: true, description: 'Each key orders those that the ones before it leave tied.' };

export function orderOf<Field extends string>(
  orderBy: { field: Field; descending?: boolean | null }[] | null,
): (readonly [Field, 'asc' | 'desc', 'nullsLast'])[] {
  return uniqBy(orderBy ?? [], 'field').map(({ field, descending }) => [
    field,
    descending ? 'desc' : 'asc',
    'nullsLast',
  ]);
}
