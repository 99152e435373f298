export * from '../../components/card-table/faces.ts';
