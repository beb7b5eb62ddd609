import type { Vectors } from '../../inference/vectors';

export function base64({ buffer, byteOffset, byteLength }: Vectors): string {
  return Buffer.from(buffer, byteOffset, byteLength).toString('base64');
}
