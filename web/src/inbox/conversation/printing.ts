import { useEffect } from "react";
import { create } from "zustand";
import { listen } from "~/browser/hooks";
import { showPending } from "~/inbox/components/toasts";

const usePrinting = create(() => ({ isRequested: false, unready: 0 }));

const requestPrint = (isRequested: boolean) => usePrinting.setState({ isRequested });

/** Prints the open message, once all of its mails are drawn. */
export const printMessage = () => requestPrint(true);

export const useIsPrinting = () => usePrinting(({ isRequested }) => isRequested);

/** Holds printing back until a part of the conversation is ready. */
export function useHoldPrinting(isReady: boolean) {
  useEffect(() => {
    if (isReady) return;
    const count = (change: number) => usePrinting.setState(({ unready }) => ({ unready: unready + change }));
    count(1);
    return () => count(-1);
  }, [isReady]);
}

/** Carries out `printMessage`, and takes over Ctrl P, since a browser waits for nothing before it prints. */
export function usePrintWhenReady() {
  const step = usePrinting(({ isRequested, unready }) => isRequested && (unready > 0 ? "wait" : "print"));

  useEffect(() => {
    if (step === "wait") {
      const show = showPending({ text: "Getting the mails ready to print..." });
      return () => show(undefined);
    }
    if (step !== "print") return;
    // Outside React's work, which the print dialog would block.
    const timer = setTimeout(() => {
      requestPrint(false);
      print();
    });
    return () => clearTimeout(timer);
  }, [step]);

  useEffect(() => {
    const stop = listen(window, "keydown", (event) => {
      const { key, ctrlKey, metaKey, altKey } = event as KeyboardEvent;
      if (key !== "p" || !(ctrlKey || metaKey) || altKey || usePrinting.getState().unready === 0) return;
      event.preventDefault();
      printMessage();
    });
    return () => {
      stop();
      requestPrint(false);
    };
  }, []);
}
