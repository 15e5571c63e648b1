import type { ReactNode } from "react";
import { company } from "~/company";

interface AuthPageProps {
  heading: string;
  lead: string;
  children: ReactNode;
}

export function AuthPage({ heading, lead, children }: AuthPageProps) {
  return (
    <div className="grid min-h-[calc(100svh-var(--spacing-header))] lg:grid-cols-2">
      <div className="on-ink grid place-items-center p-16 max-lg:hidden">
        <img src={company.loginPicture} alt="" width={960} height={720} loading="lazy" />
      </div>
      <div className="w-[min(400px,100%-40px)] place-self-center py-12">
        <h1 className="text-h2 lg:text-[40px]">{heading}</h1>
        <p className="mt-2 mb-8">{lead}</p>
        <noscript>
          <p className="mb-5 text-danger">The inbox needs JavaScript.</p>
        </noscript>
        {children}
      </div>
    </div>
  );
}
