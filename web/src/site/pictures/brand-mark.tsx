import type { BrandLogo } from "@compiler/read/brand-logos";

export function BrandMark({ logo, className }: { logo?: BrandLogo; className: string }) {
  if (!logo) return null;
  // The markup comes from an installed icon set, never from a visitor.
  return (
    <svg
      aria-hidden
      viewBox={logo.viewBox}
      className={className}
      dangerouslySetInnerHTML={{ __html: logo.body }}
    />
  );
}
