import { useEffect, useRef } from "react";

interface ArticleProps {
  html: string;
  /** One of the functions of statementHtml.ts. The article is made again when this changes. */
  build: (html: string) => Promise<DocumentFragment>;
  language?: string;
}

/** A statement, a hint or an editorial. */
export function Article({ html, build, language }: ArticleProps): JSX.Element {
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    let isCurrent = true;
    void build(html).then((content) => isCurrent && article.current?.replaceChildren(content));
    return () => {
      isCurrent = false;
    };
  }, [html, build]);
  return <article ref={article} className="statement" lang={language} dir="auto" />;
}
