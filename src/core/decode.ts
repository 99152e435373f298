// Bytes to text, for every reader: UTF-16 with its mark, else UTF-8, and Windows-1252 for a line that is not UTF-8.
const LINE_ENDS = /([\r\n])/;

/** For bytes that open with the mark of UTF-16. */
export function utf16Decoder([first = 0, second = 0]: Uint8Array):
  InstanceType<typeof TextDecoder> | undefined {
  const mark = (first << 8) | second;
  return mark === 0xfffe || mark === 0xfeff
    ? new TextDecoder(mark === 0xfffe ? 'utf-16le' : 'utf-16be')
    : undefined;
}

/** A whole file, or whole lines of one. Each line is judged alone, as files get joined. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Decoder(bytes);
  const text = (utf16 ?? new TextDecoder()).decode(bytes);
  if (utf16 !== undefined || !text.includes('\ufffd')) return text;
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses the euro sign.
  const legacyLines = new TextDecoder('windows-1252').decode(bytes, { stream: true }).split(LINE_ENDS);
  const lines = text.split(LINE_ENDS).map((line, index) => {
    const legacy = legacyLines[index] ?? '';
    // A line is UTF-8 if each replacement character in it was really written, as these three bytes.
    return line.split('\ufffd').length === legacy.split('ï¿½').length ? line : legacy;
  });
  return lines.join('');
}
