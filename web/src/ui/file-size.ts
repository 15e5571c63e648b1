export const fileSize = (bytes: number) =>
  bytes < 999_500 ? `${Math.ceil(bytes / 1_000)} KB` : `${(bytes / 1_000_000).toFixed(1)} MB`;
