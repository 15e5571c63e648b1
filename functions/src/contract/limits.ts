/** The most characters each field takes. All are set above what people really send. */
export const MAX_LENGTH = {
  name: 100,
  company: 200,
  email: 254,
  phone: 40,
  topic: 100,
  description: 10_000,
  note: 2_000,
  reply: 20_000,
  savedReply: 10_000,
  signature: 1_000,
  sourceDetail: 500,
  password: 256,
} as const;

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_BODY_BYTES = 256_000;
export const MAX_PAGE_SIZE = 500;
export const MAX_MESSAGES_PER_CHANGE = 100;
export const MAX_CC = 10;
export const MAX_SAVED_REPLIES = 200;
export const DAYS_UNTIL_DISCARDED_ARE_ERASED = 30;
