import { strToU8, zipSync } from 'fflate';

type Cell = string | number | null | { readonly xml: string };

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(cell: Cell, address: string): string {
  if (cell === null) return '';
  if (typeof cell === 'object') return cell.xml;
  return typeof cell === 'number'
    ? `<c r="${address}"><v>${cell}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

function sheetXml(rows: readonly (readonly Cell[])[]): string {
  const body = rows.map((cells, row) => {
    const own = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`));
    return `<row r="${row + 1}">${own.join('')}</row>`;
  });
  return `<worksheet xmlns="${MAIN}"><sheetData>${body.join('')}</sheetData></worksheet>`;
}

/** The smallest .xlsx that holds these sheets, by name. */
export function workbook(sheets: Record<string, readonly (readonly Cell[])[]>): Uint8Array {
  const each = (xml: (name: string, number: number) => string): string =>
    Object.keys(sheets)
      .map((name, index) => xml(name, index + 1))
      .join('');
  const listed = each((name, number) => `<sheet name="${name}" sheetId="${number}" r:id="s${number}"/>`);
  const related = each(
    (_, number) =>
      `<Relationship Id="s${number}" Type="${RELATION}/worksheet" Target="worksheets/sheet${number}.xml"/>`,
  );
  const parts = [
    [
      'xl/workbook.xml',
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><sheets>${listed}</sheets></workbook>`,
    ],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${related}</Relationships>`],
    ...Object.values(sheets).map((rows, index) => [`xl/worksheets/sheet${index + 1}.xml`, sheetXml(rows)]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path = '', xml = '']) => [path, strToU8(xml)])));
}
