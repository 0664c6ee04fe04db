/** What a judge says of a program that never ends, and so fills its time or its memory. */
export const TIMEOUT = /\b[TM]LE\b|(?:time|memory) limit|time ?out|超时|超出(?:时间|内存)/i;
