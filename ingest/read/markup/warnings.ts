/** What a reader says when it leaves something out or had to choose how to read it. */
export const WARNINGS = {
  tracked:
    'It has tracked changes, and was read as if all were accepted: insertions and moves kept, deletions dropped.',
  struck: 'It has struck-through text, which was read like the rest.',
  comments: 'Its comments were not read.',
  hidden: 'It has hidden text, which was not read.',
  embedded: 'It has an embedded file, frame or chart, which was not read. Save its text as a file of its own.',
  pictures: 'It has pictures, and any text in them was not read. Save it as PDF to have scanned pages read.',
};
