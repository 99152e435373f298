export * from '../../components/card-table/hand.tsx';
