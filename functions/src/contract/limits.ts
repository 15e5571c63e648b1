/** The most characters each field takes. All are set above what people really send. */
export const MAX_LENGTH = {
  name: 100,
  company: 200,
  email: 254,
  phone: 40,
  topic: 100,
  place: 100,
  description: 10_000,
  note: 2_000,
  reason: 200,
  reply: 20_000,
  savedReply: 10_000,
  signature: 1_000,
  sourceDetail: 500,
  password: 256,
  code: 40,
  fileName: 255,
  /** Of one conversation, which must fit in a document of the index. */
  searchedText: 300_000,
} as const;

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_BODY_BYTES = 256_000;
export const MAX_PAGE_SIZE = 500;
/** More cards than a large screen shows. */
export const FIRST_PAGE_SIZE = 30;
/** Of the longest, this many fit in a response. */
export const MAX_TEXTS_AT_ONCE = 30;
export const MAX_MESSAGES_PER_CHANGE = 100;
export const MAX_VALUE = 100_000_000_000;
export const MAX_SENDER_RULES = 500;
export const MAX_PEOPLE = 999;
export const MAX_CC = 10;
export const MAX_SAVED_REPLIES = 200;
export const DAYS_UNTIL_DISCARDED_ARE_ERASED = 30;
export const MAX_IMPORT_BYTES = 50_000_000;
export const MAX_IMPORT_ROWS = 100_000;
export const MAX_ROWS_PER_PART = 200;
