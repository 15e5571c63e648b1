import type { Scene } from "~/content/types";

const files = import.meta.glob<string>("../../art/*.svg", { eager: true, import: "default" });

interface SceneImageProps {
  scene: Scene;
  /** For the one picture on the first screen; the others wait until they are near it. */
  priority?: boolean;
  /** For a picture that is out of sight but about to slide in. */
  eager?: boolean;
  className?: string;
}

export function SceneImage({ scene, priority, eager = priority, className }: SceneImageProps) {
  return (
    <img
      src={files[`../../art/${scene}.svg`]}
      alt=""
      width={960}
      height={720}
      loading={eager ? "eager" : "lazy"}
      fetchPriority={priority ? "high" : "auto"}
      className={className}
    />
  );
}
