// Container units for browsers that have none. The build writes `5cqw` as `5 * var(--_cqw, 1cqw)`.

/** Each element that a style sheet makes a container, and that holds a use of its units. */
const CONTAINERS = ".frame, .okey-felt, .okey-rack:not(.rack), .picker, .stage";

const observer = CSS.supports("width", "1cqw")
  ? undefined
  : new ResizeObserver((changes) => {
      // Changing a size from inside the observer would raise an error.
      requestAnimationFrame(() => {
        for (const { target, contentRect } of changes) {
          const { style } = target as HTMLElement;
          style.setProperty("--_cqw", `${contentRect.width / 100}px`);
          if (target.matches(".stage"))
            style.setProperty("--_cqh", `${contentRect.height / 100}px`);
          if (!target.isConnected) observer?.unobserve(target);
        }
      });
    });

export function measureContainers(root: ParentNode): void {
  if (observer)
    for (const container of root.querySelectorAll(CONTAINERS)) observer.observe(container);
}
