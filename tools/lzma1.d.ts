// The package gives its source as its types, and that source does not pass our stricter checks.

declare module "lzma1" {
  export function compress(bytes: Uint8Array, level: number): Uint8Array;
}
