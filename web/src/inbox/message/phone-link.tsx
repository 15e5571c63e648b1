import { phoneLinks } from "@contract/phone";

/** Loaded on need, for the weight of its library. */
export function PhoneLink({ phone }: { phone: string }) {
  const href = phoneLinks(phone)?.dial;
  return href ? (
    <a href={href} dir="ltr" className="link font-normal">
      {phone}
    </a>
  ) : (
    phone
  );
}
