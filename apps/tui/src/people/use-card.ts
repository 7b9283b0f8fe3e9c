import { imageOf, type LimitedProfile } from '@parlor/persistence';
import { AVATAR_SIDE } from '@parlor/persistence/images';
import { type Canvas, muted, strong } from '../canvas/index.ts';
import { spellPercentage, useStored } from '../stored/index.ts';
import { paintAvatar } from './avatar.ts';

/** A list keeps at least this much room beside a card. */
const LIST_WIDTH = 44;
const CAPTION_ROWS = 2;

/** The painter of a limited profile, beside a list that wants `listWidth` columns. It returns the list's room. */
export function useCard(
  profile: LimitedProfile | undefined,
  listWidth = LIST_WIDTH,
): (canvas: Canvas) => Canvas {
  const image = useStored((database) => profile && imageOf(database, profile.username));
  return (canvas) => {
    const card = canvas.region({ x: listWidth + 1, width: AVATAR_SIDE });
    if (profile === undefined) return canvas;
    const { username, winPercentage } = profile;
    const picture = card.region({ height: card.height - CAPTION_ROWS });
    const under = paintAvatar(picture, username, image.ok ? image.value : undefined);
    card
      .region({ y: picture.height - under.height })
      .lines([
        [strong(username)],
        [muted(winPercentage === null ? 'no games yet' : `wins ${spellPercentage(winPercentage)}`)],
      ]);
    return canvas.region({ width: listWidth });
  };
}
