export const TURNING: Readonly<Record<string, readonly number[]>> = {
  Skeleton: [10, 7, 4],
  Zombie: [13, 10, 7],
  Ghoul: [16, 13, 10],
  Shadow: [19, 16, 13],
  Wight: [20, 19, 16],
};
