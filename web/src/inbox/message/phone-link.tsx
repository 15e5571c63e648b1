import { phoneLinks } from "@contract/phone";

/** Loaded on demand, because its library is large. */
export default function PhoneLink({ phone }: { phone: string }) {
  const href = phoneLinks(phone)?.dial;
  return href ? (
    <a href={href} dir="ltr" className="link font-normal">
      {phone}
    </a>
  ) : (
    phone
  );
}
