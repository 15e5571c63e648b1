import type { Picture as Source } from "@compiler/pictures/assets";

interface PictureProps {
  source: Source;
  /** For the one picture on the first screen; the others wait until they are near it. */
  priority?: boolean;
  /** For a picture that is out of sight but about to slide in. */
  eager?: boolean;
  /** How many stand side by side on a wide screen. */
  columns?: number;
  /** A drawing floats in its space, and a photograph fills it, so each has classes of its own. */
  drawing: string;
  photo: string;
}

export function Picture({ source, priority, eager = priority, columns = 2, drawing, photo }: PictureProps) {
  const { src, srcSet, alt = "", width, height } = source;
  return (
    <img
      src={src}
      srcSet={srcSet}
      sizes={srcSet && `(min-width: 1024px) ${Math.round(1248 / columns)}px, 100vw`}
      alt={alt}
      width={width}
      height={height}
      loading={eager ? "eager" : "lazy"}
      fetchPriority={priority ? "high" : "auto"}
      className={srcSet ? `object-cover ${photo}` : drawing}
    />
  );
}
