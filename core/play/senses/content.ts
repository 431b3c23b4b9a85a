export type SensesContent = Record<never, never>;
