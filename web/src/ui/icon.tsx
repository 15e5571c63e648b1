import type { IconNode } from "lucide";
import { createElement, memo } from "react";

interface IconProps {
  node: IconNode;
  size?: number;
  className?: string;
}

/** Draws an icon that arrives as data, as those in content files do. */
export const Icon = memo(function Icon({ node, size = 16, className = "" }: IconProps) {
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={`lucide ${className}`}
    >
      {node.map(([tag, attributes], index) => createElement(tag, { ...attributes, key: index }))}
    </svg>
  );
});
