import { save } from '../../parts/save';
import { fileName } from '../../parts/words';

/** Under the name that `clausal review` gives it. */
export function saveReview(source: string, html: string): void {
  save(`${fileName(source).replace(/\.\w{1,5}$/, '')}.review.html`, 'text/html;charset=utf-8', html);
}
