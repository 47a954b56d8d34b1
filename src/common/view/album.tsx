import './album.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Frame, useFrame } from '../../shell/frames/frame.tsx';
import type { AlbumPage, Page, ViewProps } from '../../shell/frames/page.ts';
import { Button } from '../../shell/widgets/elements.tsx';

export function showAlbum(page: Page, pages: readonly AlbumPage[]): void {
  new Frame(page, 'Album', (view) => <Album {...view} pages={pages} />, 'album').show();
}

/** It opens at the page of the game on show. */
function Album({ pages, ...view }: ViewProps & { readonly pages: readonly AlbumPage[] }): VNode {
  const [shown, show] = useState(pages.find((each) => each.holds?.(view.snapshot.address)) ?? pages[0]);
  const frame = useFrame();
  const turnTo = (next: AlbumPage): void => {
    frame.scrollToTop();
    show(next);
  };
  return (
    <>
      <div class="album-pages">
        {pages.map((each) => (
          <Button key={each.name} aria-pressed={each === shown} onPress={() => turnTo(each)}>
            {each.name}
          </Button>
        ))}
      </div>
      {shown.sections.map((Section, index) => (
        <Section key={index} {...view} />
      ))}
    </>
  );
}
