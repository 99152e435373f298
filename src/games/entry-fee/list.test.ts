import { expect, test } from 'vitest';
import { isLeftOut } from '../../core/sheet/listed.ts';
import { parseEntry } from './entry.ts';
import { listPeople } from './list.ts';

function read(text) {
  return listPeople(text).map((listed) => {
    if (isLeftOut(listed)) return listed.note;
    const person = parseEntry(listed.text, 'pt-BR');
    return person.ok
      ? [...Object.values(person.value), listed.note ?? []].flat().join('|')
      : person.problem.code;
  });
}

test.each([
  [
    'Ana;1 050\nRui;1 100\nBia;n/d;10\nLeo;1,00E+03;10\nTotal;450',
    ['Ana|1050|5', 'Rui|1100|5', 'not-a-number', 'not-a-number', 'total'],
  ],
  ['Nome;Quantia\nAna;150\nRui;200', ['heading', 'Ana|150|5', 'Rui|200|5']],
  [
    '1. Zé 150\n2- Rui 150\nAna - 150\nBia 150 reais\nLeo 150 ✅',
    ['Zé', 'Rui', 'Ana', 'Bia', 'Leo'].map((name) => `${name}|150|5`),
  ],
  [
    '🃏 *POKER DE SEXTA*\nDia 14/03 às 21h\n• Zé: R$ 50 (pago)\n• ~Rui 50~\n3.\n*Total: R$ 50*\nPix: 912345678',
    ['title', 'title', 'Zé|50|5', 'struck', 'empty-slot', 'total', 'remark'],
  ],
  [
    'Torneio de Natal 2026\nNome Quantia Taxa\nDomingo 100\nTotal a pagar 100',
    ['title', 'heading', 'Domingo|100|5', 'total'],
  ],
  ['Casa do Zé\n1) Ana 20€ - 10%\n2) Rui 20 euros (10%) - pago', ['title', 'Ana|20|10', 'Rui|20|10']],
  [
    'Nº;Taxa (%);Valor (R$);Apelido;Nome;Obs\n7;10;1 000;Sá;Ana;x\n8;;50;;Rui;\n;;1050;;Total;',
    ['heading', 'Ana Sá|1000|10', 'Rui|50|5', 'total'],
  ],
  [
    'Nome,Quantia,Taxa\nAna,50,50\n"Silva, Rui","1.000,00",\nBia,50,50,7',
    ['heading', 'Ana|50|50', 'Silva, Rui|1000|5', 'invalid-rate'],
  ],
  ['Nome\tQuantia\nAna\t1 050', ['heading', 'Ana|1050|5']],
  ['Ana\t1 050\nRui\t1\t100\nBia 1 100', ['Ana|1|50|amount-and-rate', 'Rui|1|100', 'Bia|1|100']],
  ['1;Ana;150;sim\n2;Rui;Costa;200;10\n9;Bia;5', ['Ana|150|5', 'Rui Costa|200|10', 'number-in-name']],
  [
    'Ana\nAna -5\n7 de Copas 100\nBia,n/d,10\nSomália 5\nVila Real 5',
    ['missing-amount', 'negative', 'number-in-name', 'not-a-number', 'Somália|5|5', 'Vila Real|5|5'],
  ],
  [
    'Convívio 2026;\nDados;Valores\nNome;Quantia\nAna;5\nSoma;5',
    ['title', 'title', 'heading', 'Ana|5|5', 'total'],
  ],
  ['Pessoal do Zé\n\nAna | 150\nRui | 200 | 7', ['title', 'Ana|150|5', 'Rui|200|7']],
  ['Ana Maria\nRui 5\n1. Bia 5', ['missing-amount', 'Rui|5|5', 'Bia|5|5']],
  ['Ana 2030\n\nRui 5', ['Ana|2030|5', 'Rui|5|5']],
])('%j is read', (text, expected) => {
  expect(read(text)).toEqual(expected);
});
