/** A lookup table, for speed: a long game's whole text is checksummed at each lock. */
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** The standard CRC-32 of ASCII text, as eight hexadecimal digits. */
export function checksum(text: string): string {
  let crc = ~0;
  for (let index = 0; index < text.length; index++) {
    crc ^= text.charCodeAt(index);
    crc = (crc >>> 8) ^ (CRC_TABLE[crc & 255] as number);
  }
  return (~crc >>> 0).toString(16).padStart(8, '0');
}
