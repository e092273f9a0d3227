export const exerciseTable = {
  full: "The household's exercise table is full. Merge the exercises that are the same, then try again.",
};
