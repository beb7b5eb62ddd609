import { floatsOut, type OpenPage } from './pdfium';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A page turned so that text written at some angle reads from left to right, with the origin at its top left. */
export class Frame {
  readonly width: number;
  readonly height: number;
  private readonly cos: number;
  private readonly sin: number;
  private readonly left: number = 0;
  private readonly top: number = 0;

  constructor(
    { lib, page }: OpenPage,
    readonly angle: number,
  ) {
    this.cos = Math.cos((angle * Math.PI) / 180);
    this.sin = Math.sin((angle * Math.PI) / 180);
    lib.FPDF_GetPageBoundingBox(page, lib.out);
    const { left, top, right, bottom } = this.box(floatsOut(lib, 4));
    [this.left, this.top, this.width, this.height] = [left, top, right - left, bottom - top];
  }

  across(x: number, y: number): number {
    return x * this.cos + y * this.sin - this.left;
  }

  down(x: number, y: number): number {
    return x * this.sin - y * this.cos - this.top;
  }

  /** The box around a rectangle of the file, given by two opposite corners. */
  box([x0 = 0, y0 = 0, x1 = 0, y1 = 0]: number[]): Box {
    const across = [this.across(x0, y0), this.across(x0, y1), this.across(x1, y0), this.across(x1, y1)];
    const down = [this.down(x0, y0), this.down(x0, y1), this.down(x1, y0), this.down(x1, y1)];
    return { left: Math.min(...across), top: Math.min(...down), right: Math.max(...across), bottom: Math.max(...down) };
  }
}
