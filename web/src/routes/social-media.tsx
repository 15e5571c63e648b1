import { socialMedia } from "~/content/pages/social-media";
import { socialLinks } from "~/content/social-links";
import { informationPageMeta } from "~/site/meta/content-meta";
import { ClosingBand } from "~/site/sections/closing-band";
import { PageHero } from "~/site/sections/page-hero";
import { SocialCards } from "~/site/sections/social-cards";
import type { Route } from "./+types/social-media";

export const loader = () => socialLinks;

export const meta = () => informationPageMeta(socialMedia);

export default function SocialMedia({ loaderData: links }: Route.ComponentProps) {
  return (
    <>
      <PageHero {...socialMedia.hero} trail={{ current: socialMedia.title }} />
      <SocialCards links={links} />
      <ClosingBand {...socialMedia.closing} />
    </>
  );
}
