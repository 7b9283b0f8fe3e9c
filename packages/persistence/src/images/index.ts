import type { Task } from '@parlor/platform';
import type { Avatar } from './avatar.ts';

export { type Avatar, AVATAR_SIDE } from './avatar.ts';

/** Makes an avatar of a PNG or JPEG file. A large photo takes seconds, so this is work for a pool. */
export const avatarTask: Task<string, Avatar> = {
  name: 'image:avatar',
  run: async (file) => (await import('./decode.ts')).loadAvatar(file),
};

export const avatarPng = async (avatar: Avatar): Promise<Buffer> =>
  (await import('./encode.ts')).pngOf(avatar);
