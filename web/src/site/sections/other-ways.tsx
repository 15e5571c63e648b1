import type { ContactPage } from "@compiler/assemble/pages";
import { ArrowUpRight, Mail, MapPin, MessageCircle, Phone } from "lucide";
import { company } from "~/company/company";
import { contactForm } from "~/wording/contact-form";
import { ExternalLink } from "~/site/links/external-link";
import { SiteLink } from "~/site/links/site-link";
import { IconWell } from "~/site/pictures/icon-well";
import { Icon } from "~/ui/icon";

export function OtherWays({ heading, chat, phone, email, office }: NonNullable<ContactPage["otherWays"]>) {
  const ways = [
    { icon: MessageCircle, to: company.links.whatsApp, name: contactForm.chat, note: chat },
    { icon: Phone, to: company.links.phone, name: company.phone, note: phone },
    { icon: Mail, to: company.links.email, name: company.email, note: email },
    { icon: MapPin, to: office?.path, name: office?.street, note: office?.town },
  ];
  return (
    <section>
      <h2 className="text-h4">{heading}</h2>
      <ul className="mt-4">
        {ways.map(({ icon, to, name, note }) => {
          if (!to) return null;
          const link = {
            className: "group flex items-center gap-4 border-t border-line-strong py-4.25 text-ui/[1.4]",
            children: (
              <>
                <IconWell node={icon} />
                <span className="mr-auto min-w-0 wrap-anywhere">
                  <span className="link block text-[17px] group-hover:underline">{name}</span> {note}
                </span>
                <Icon node={ArrowUpRight} size={18} className="text-action max-[23rem]:hidden" />
              </>
            ),
          };
          return (
            <li key={to}>
              {to.startsWith("https:") ? (
                <ExternalLink href={to} {...link} />
              ) : (
                <SiteLink to={to} {...link} />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
